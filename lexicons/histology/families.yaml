# How histologies stand to each other: which say the same more exactly, and which mixtures have a code of their own.
families:
  - {id: any-cancer, general: ["8000"], specific: [8001-9993]}
  - {id: carcinomas, general: ["8010"], specific: [8011-8589, "8941", 8950-8951, 8980-8982, "9070"]}
  - {id: non-small-cell, general: ["8046"], specific: [8012-8033, 8050-8084, 8140-8239, 8250-8576]}
  - {id: squamous, general: ["8070"], specific: [8051-8054, 8071-8086, "8560", "8575"]}
  - {id: urothelial, general: ["8120"], specific: [8121-8131]}
  - {id: adenocarcinomas, general: ["8140"], specific: [8141-8239, 8250-8576]}
  - {id: papillary, general: ["8050"], specific: ["8130", "8260", 8340-8344, "8350", "8441", 8460-8461, 8503-8504]}
  - {id: papillary-thyroid, general: ["8260"], specific: ["8340", 8342-8344, "8350"]}
  - {id: mucinous, general: ["8480"], specific: ["8482", "8523"]}
  - {id: diffuse-gastric, general: ["8145"], specific: ["8490"]}
  - {id: keratinizing, general: [8071-8072], specific: ["8083"]}
  - {id: hpv-status, general: [8071-8072, "8083"], specific: [8085-8086]}
  - {id: basal-cell, general: ["8090"], specific: [8091-8098]}
  - {id: serous, general: ["8441"], specific: [8460-8461]}
  - {id: endocervical, general: ["8384"], specific: [8482-8484]}
  - {id: hpv-independent, general: ["8484"], specific: ["8482"]}
  - {id: follicular, general: ["8330"], specific: ["8335", "8339"]}
  - {id: lepidic, general: ["8250"], specific: [8252-8257]}
  - {id: lung-patterns, general: ["8230", "8551"], specific: ["8255"]}
  - {id: hepatocellular, general: ["8170"], specific: [8171-8180]}
  - {id: cholangiocarcinoma, general: ["8160"], specific: ["8162", "8180"]}
  - {id: neuroendocrine-carcinoma, general: ["8246"], specific: ["8013", 8041-8045, "8247"]}
  - {id: neuroendocrine-tumor, general: ["8240"], specific: [8150-8156, "8249"]}
  - {id: renal-cell, general: ["8312"], specific: ["8260", 8310-8311, 8316-8319, "8323", "8480", "8510"]}
  - {id: ductal, general: ["8500"], specific: [8521-8523, "8575"]}
  - {id: lobular, general: ["8520"], specific: ["8522", "8524"]}
  - {id: carcinosarcoma, general: ["8980"], specific: ["8950"]}
  - id: carcinosarcoma-elements
    general: ["8140", "8310", "8380", "8441", "8461", 8800-8802, "8890", "8900", "8930", "9220"]
    specific: ["8950", "8980"]
  - {id: pleomorphic-sarcoma, general: ["8802", "8830"], specific: ["8811", "8854", "8858", "8890", "8901"]}
  - {id: thymoma, general: ["8580"], specific: [8581-8586]}
  - {id: paraganglioma, general: ["8693"], specific: [8690-8692]}
  - {id: melanoma, general: ["8720"], specific: [8721-8780]}
  - {id: spindle-cell-melanoma, general: ["8772"], specific: ["8770", 8773-8774]}
  - {id: epithelioid-melanoma, general: ["8771"], specific: ["8770"]}
  - id: sarcomas
    general: [8800-8801, "8805"]
    specific: [8802-8804, 8806-8936, 8963-8964, "8991", 9040-9044, 9120-9260, 9364-9368, "9540", "9581"]
  - {id: sarcoma, general: ["8800"], specific: ["8801", "8805"]}
  - {id: liposarcoma, general: ["8850"], specific: [8851-8858]}
  - {id: dedifferentiation, general: ["8851"], specific: ["8858"]}
  - {id: rhabdomyosarcoma, general: ["8900"], specific: [8901-8921]}
  - {id: synovial-sarcoma, general: ["9040"], specific: [9041-9043]}
  - {id: mesothelioma, general: ["9050"], specific: [9051-9053]}
  - {id: one-phase-mesothelioma, general: [9051-9052], specific: ["9053"]}
  - {id: germ-cell, general: ["9064"], specific: [9060-9063, 9065-9102]}
  - {id: nonseminoma, general: ["9065"], specific: [9070-9102]}
  - {id: germ-cell-parts, general: ["9061", 9070-9071, "9080", "9100"], specific: ["9085"]}
  - {id: osteosarcoma, general: ["9180"], specific: [9181-9195]}
  - {id: chondrosarcoma, general: ["9220"], specific: [9221-9243]}
  - {id: glioma, general: ["9380"], specific: [9381-9460, "9505"]}
  - {id: ependymoma, general: ["9391"], specific: [9392-9396]}
  - {id: anaplastic-ependymoma, general: ["9392"], specific: ["9396"]}
  - {id: medulloblastoma, general: ["9470"], specific: [9471-9477]}
  - {id: meningioma, general: ["9530"], specific: [9531-9539]}
  - {id: craniopharyngioma, general: ["9350"], specific: [9351-9352]}
  - {id: adenoma, general: ["8272"], specific: ["8271"]}
  - {id: stromal-sarcoma, general: ["8930"], specific: ["8931"]}
  - {id: leiomyosarcoma, general: ["8890"], specific: ["8891", "8896"]}
  - {id: nerve-sheath, general: ["9540"], specific: ["9542"]}
  - {id: schwannoma, general: ["9570"], specific: ["9560"]}
  - {id: astrocytoma, general: ["9400"], specific: ["9382", "9385", 9401-9445]}
  - {id: oligodendroglioma, general: ["9450"], specific: ["9451"]}
  - {id: glioblastoma, general: ["9440"], specific: ["9385", 9441-9445]}
  - {id: lymphoma, general: ["9590"], specific: [9591-9738, 9811-9819, "9823", "9827", "9837"]}
  - {id: non-hodgkin-lymphoma, general: ["9591"], specific: [9670-9738, "9823", "9827"]}
  - {id: hodgkin-lymphoma, general: ["9650"], specific: [9651-9667]}
  - {id: follicular-lymphoma, general: ["9690"], specific: [9691-9698]}
  - {id: leukemia, general: ["9800"], specific: [9801-9948]}
  - {id: acute-myeloid-leukemia, general: ["9861"], specific: [9865-9874, 9877-9879, 9891-9931]}
  - {id: acute-leukemia, general: ["9801"], specific: [9805-9819, "9837", "9840", "9861", 9865-9874, 9877-9931]}
  - {id: lymphoblastic-leukemia, general: ["9811"], specific: [9812-9819, "9837"]}
  - {id: chronic-myeloid-leukemia, general: ["9863"], specific: [9875-9876]}
  - {id: myeloproliferative, general: ["9975"], specific: ["9863", 9875-9876, "9950", 9961-9964]}
  - {id: myelodysplastic, general: ["9989"], specific: ["9920", 9980-9986, "9993"]}

mixtures:
  - id: ductal-with-lobular
    sites: [C50]
    parts: ["8500", "8520"]
    code: 8522/3
    name: ductal and lobular carcinoma
    matches: ["Breast: invasive [ductal carcinoma] and invasive lobular carcinoma."]
  - id: spindle-with-epithelioid
    sites: [C69]
    parts: ["8771", "8772"]
    code: 8770/3
    name: mixed epithelioid and spindle cell melanoma
    matches: ["Choroid: melanoma of [spindle] cells (60%), with epithelioid cells (40%)."]
  - id: epithelioid-with-sarcomatoid
    parts: [9051-9052]
    code: 9053/3
    name: biphasic mesothelioma
    matches: ["Pleura: mesothelioma, 70% [epithelioid] and 30% sarcomatoid."]
  - id: germ-cell-elements
    parts: ["9061", 9070-9071, "9080", "9100"]
    minor_parts: true
    code: 9085/3
    name: mixed germ cell tumor
    matches: ["Testis: [seminoma] (60%) and embryonal carcinoma (40%)."]
