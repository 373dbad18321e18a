site: 1
cancer: 1
linked: 2
part: -1
part, tumour True: 1
part beside its organ: 1
order 0: 0.5
