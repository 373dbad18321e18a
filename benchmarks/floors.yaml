pathology: {joint: {f1: 0.9}}
