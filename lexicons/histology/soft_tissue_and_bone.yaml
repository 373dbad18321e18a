# Sarcomas and the benign tumours of soft tissue and bone.
histologies:
  - id: spindle-cell-sarcoma
    code: 8801/3
    name: spindle cell sarcoma
    usual_sites: [C49, C48.0]
    terms: [spindle cell sarcoma]
    matches: ["High-grade [spindle cell sarcoma]."]
  - id: undifferentiated-pleomorphic-sarcoma
    code: 8802/3
    name: undifferentiated pleomorphic sarcoma
    usual_sites: [C49, C48.0]
    terms: [(undifferentiated|) pleomorphic (undifferentiated|spindle cell|) sarcoma, giant cell sarcoma]
    matches: ["Thigh: [undifferentiated pleomorphic sarcoma]."]
  - id: undifferentiated-sarcoma
    code: 8805/3
    name: undifferentiated sarcoma
    usual_sites: [C49, C48.0]
    terms: [undifferentiated (high grade|) sarcoma]
    matches: ["Necrotic [undifferentiated sarcoma]."]
  - id: round-cell-sarcoma
    code: 8803/3
    name: round cell sarcoma
    usual_sites: [C49]
    terms: [(small round|round|small) cell sarcoma]
    matches: ["CIC-rearranged [round cell sarcoma]."]
  - id: malignant-fibrous-histiocytoma
    code: 8830/3
    name: malignant fibrous histiocytoma
    usual_sites: [C49, C48.0]
    terms: [malignant fibrous histiocytoma, malignant (fibro|)histiocytoma, MFH]
    matches: ["Storiform [malignant fibrous histiocytoma]."]
  - id: epithelioid-sarcoma
    code: 8804/3
    name: epithelioid sarcoma
    usual_sites: [C49]
    terms: [epithelioid sarcoma]
    matches: ["Hand: [epithelioid sarcoma]."]
  - id: desmoplastic-small-round-cell-tumor
    code: 8806/3
    name: desmoplastic small round cell tumor
    usual_sites: [C48]
    terms: [desmoplastic small (round|) cell tumor, DSRCT]
    matches: ["Pelvic [DSRCT]."]
  - id: fibrosarcoma
    code: 8810/3
    name: fibrosarcoma
    usual_sites: [C49]
    terms: [fibrosarcoma]
    matches: ["Herringbone [fibrosarcoma]."]
  - id: myxofibrosarcoma
    code: 8811/3
    name: myxofibrosarcoma
    usual_sites: [C49]
    terms: [myxofibrosarcoma, fibromyxosarcoma, myxoid (malignant fibrous histiocytoma|MFH)]
    matches: ["Forearm: [myxofibrosarcoma]."]
  - id: fibromyxoid-sarcoma
    code: 8840/3
    name: fibromyxoid sarcoma
    usual_sites: [C49]
    terms: [fibromyxoid sarcoma, myxosarcoma]
    matches: ["Low-grade [fibromyxoid sarcoma]."]
  - id: myofibroblastic-sarcoma
    code: 8825/3
    name: myofibroblastic sarcoma
    usual_sites: [C49]
    terms: [myofibroblastic sarcoma, myofibrosarcoma]
    matches: ["Low-grade [myofibroblastic sarcoma]."]
  - id: liposarcoma
    code: 8850/3
    name: liposarcoma
    usual_sites: [C49, C48.0]
    terms: [liposarcoma]
    matches: ["Recurrent [liposarcoma]."]
  - id: well-differentiated-liposarcoma
    code: 8851/3
    name: well differentiated liposarcoma
    usual_sites: [C49, C48.0]
    terms: [well differentiated liposarcoma, "liposarcoma(,|) well differentiated", WDLPS]
    matches: ["Lipoma-like [well-differentiated liposarcoma]."]
  - id: atypical-lipomatous-tumor
    code: 8850/1
    name: atypical lipomatous tumor
    usual_sites: [C49]
    terms: [atypical lipomatous (tumor|neoplasm), atypical lipoma]
    matches: ["Deep [atypical lipomatous tumor]."]
  - id: myxoid-liposarcoma
    code: 8852/3
    name: myxoid liposarcoma
    usual_sites: [C49, C48.0]
    terms: [(myxoid|round cell) liposarcoma, myxoliposarcoma, "liposarcoma(,|) myxoid"]
    matches: ["Popliteal [myxoid liposarcoma]."]
  - id: pleomorphic-liposarcoma
    code: 8854/3
    name: pleomorphic liposarcoma
    usual_sites: [C49, C48.0]
    terms: [pleomorphic liposarcoma]
    matches: ["Lipoblasts of [pleomorphic liposarcoma]."]
  - id: dedifferentiated-liposarcoma
    code: 8858/3
    name: dedifferentiated liposarcoma
    usual_sites: [C49, C48.0]
    terms: [de( |)differentiated liposarcoma, "liposarcoma(,|) de( |)differentiated", DDLPS,
      "(well differentiated|) liposarcoma(,|) with (areas of|foci of|focal|high grade|) de( |)differentiation"]
    matches: ["MDM2-amplified [dedifferentiated liposarcoma]."]
  - id: leiomyosarcoma
    code: 8890/3
    name: leiomyosarcoma
    usual_sites: [C49, C48.0, C54, C55]
    terms: [leiom(y|i)osarcoma]
    matches: ["Desmin-positive [leiomyosarcoma]."]
  - id: rhabdomyosarcoma
    code: 8900/3
    name: rhabdomyosarcoma
    usual_sites: [C49]
    terms: [rhabdomyosarcoma]
    matches: ["Myogenin-positive [rhabdomyosarcoma]."]
  - id: embryonal-rhabdomyosarcoma
    code: 8910/3
    name: embryonal rhabdomyosarcoma
    usual_sites: [C49]
    terms: [(embryonal|botryoid) rhabdomyosarcoma, "rhabdomyosarcoma(,|) embryonal", sarcoma botryoides]
    matches: ["Orbital [embryonal rhabdomyosarcoma]."]
  - id: alveolar-rhabdomyosarcoma
    code: 8920/3
    name: alveolar rhabdomyosarcoma
    usual_sites: [C49]
    terms: [alveolar rhabdomyosarcoma, "rhabdomyosarcoma(,|) alveolar"]
    matches: ["FOXO1-fused [alveolar rhabdomyosarcoma]."]
  - id: rhabdoid-tumor
    code: 8963/3
    name: rhabdoid tumor
    usual_sites: [C64, C49]
    terms: [(malignant|) rhabdoid tumor]
    matches: ["INI1-deficient [malignant rhabdoid tumor]."]
  - id: embryonal-sarcoma
    code: 8991/3
    name: embryonal sarcoma
    usual_sites: [C22.0]
    terms: [embryonal sarcoma]
    matches: ["Undifferentiated [embryonal sarcoma]."]
  - id: synovial-sarcoma
    code: 9040/3
    name: synovial sarcoma
    usual_sites: [C49]
    terms: [synovial (cell|) sarcoma, synoviosarcoma]
    matches: ["Ankle: [synovial sarcoma]."]
  - id: monophasic-synovial-sarcoma
    code: 9041/3
    name: monophasic synovial sarcoma
    usual_sites: [C49]
    terms: [(monophasic|spindle cell) synovial sarcoma, "synovial sarcoma(,|) (monophasic|spindle cell)"]
    matches: ["A [monophasic synovial sarcoma]."]
  - id: biphasic-synovial-sarcoma
    code: 9043/3
    name: biphasic synovial sarcoma
    usual_sites: [C49]
    terms: [biphasic synovial sarcoma, "synovial sarcoma(,|) biphasic"]
    matches: ["A [biphasic synovial sarcoma]."]
  - id: clear-cell-sarcoma
    code: 9044/3
    name: clear cell sarcoma
    usual_sites: [C49]
    terms: [clear cell sarcoma, (malignant|) melanoma of soft parts]
    matches: ["Foot: [clear cell sarcoma]."]
  - id: alveolar-soft-part-sarcoma
    code: 9581/3
    name: alveolar soft part sarcoma
    usual_sites: [C49]
    terms: [alveolar soft (part|parts|tissue) sarcoma, ASPS]
    matches: ["TFE3-positive [alveolar soft part sarcoma]."]
  - id: angiosarcoma
    code: 9120/3
    name: angiosarcoma
    usual_sites: [C49, C44, C50, C22.0]
    terms: [(hem|lymph|)angiosarcoma]
    matches: ["Post-radiation [angiosarcoma]."]
  - id: intimal-sarcoma
    code: 9137/3
    name: intimal sarcoma
    usual_sites: [C49.3, C38.0]
    terms: [intimal sarcoma]
    matches: ["Arterial [intimal sarcoma]."]
  - id: epithelioid-hemangioendothelioma
    code: 9133/3
    name: epithelioid hemangioendothelioma
    usual_sites: [C49, C22.0, C34]
    terms: [(epithelioid|malignant) hemangioendothelioma]
    matches: ["Multifocal [epithelioid hemangioendothelioma]."]
  - id: hemangioendothelioma
    code: 9130/1
    name: hemangioendothelioma
    terms: [hemangioendothelioma]
    matches: ["Kaposiform [hemangioendothelioma]."]
  - id: solitary-fibrous-tumor
    code: 8815/1
    name: solitary fibrous tumor
    usual_sites: [C38.4, C49]
    terms: [solitary fibrous tumor]
    matches: ["STAT6-positive [solitary fibrous tumor]."]
  - id: malignant-solitary-fibrous-tumor
    code: 8815/3
    name: malignant solitary fibrous tumor
    usual_sites: [C49, C38.4]
    terms: [malignant solitary fibrous tumor, (malignant|anaplastic) hemangiopericytoma]
    matches: ["Mitoses mark a [malignant solitary fibrous tumor]."]
  - id: hemangiopericytoma
    code: 9150/1
    name: hemangiopericytoma
    terms: [hemangiopericytoma, (glomangio|myo)pericytoma]
    matches: ["Dural [hemangiopericytoma]."]
  - id: pecoma
    code: 8990/1
    name: PEComa
    terms: [PEComa, perivascular epithelioid cell (tumor|neoplasm)]
    matches: ["HMB45-positive [PEComa]."]
  - id: malignant-pecoma
    code: 8714/3
    name: malignant PEComa
    terms: [malignant PEComa, malignant perivascular epithelioid cell (tumor|neoplasm)]
    matches: ["Sirolimus for [malignant PEComa]."]
  - id: malignant-glomus-tumor
    code: 8711/3
    name: malignant glomus tumor
    usual_sites: [C49]
    terms: [malignant glomus tumor, glomangiosarcoma]
    matches: ["Deep [malignant glomus tumor]."]
  - id: malignant-granular-cell-tumor
    code: 9580/3
    name: malignant granular cell tumor
    usual_sites: [C49]
    terms: [malignant granular cell tumor]
    matches: ["Necrotic [malignant granular cell tumor]."]
  - id: osteosarcoma
    code: 9180/3
    name: osteosarcoma
    usual_sites: [C40, C41]
    terms: [osteosarcoma, osteogenic sarcoma]
    matches: ["Conventional [osteosarcoma]."]
  - id: chondroblastic-osteosarcoma
    code: 9181/3
    name: chondroblastic osteosarcoma
    usual_sites: [C40, C41]
    terms: [chondroblastic osteosarcoma]
    matches: ["Jaw: [chondroblastic osteosarcoma]."]
  - id: telangiectatic-osteosarcoma
    code: 9183/3
    name: telangiectatic osteosarcoma
    usual_sites: [C40, C41]
    terms: [telangiectatic osteosarcoma]
    matches: ["Lytic [telangiectatic osteosarcoma]."]
  - id: parosteal-osteosarcoma
    code: 9192/3
    name: parosteal osteosarcoma
    usual_sites: [C40, C41]
    terms: [(parosteal|juxtacortical) osteosarcoma]
    matches: ["Femoral [parosteal osteosarcoma]."]
  - id: extraskeletal-osteosarcoma
    code: 9180/3
    name: extraskeletal osteosarcoma
    usual_sites: [C49]
    terms: [extra(skeletal|osseous) osteosarcoma]
    matches: ["Buttock: [extraskeletal osteosarcoma]."]
  - id: chondrosarcoma
    code: 9220/3
    name: chondrosarcoma
    usual_sites: [C41, C40]
    terms: [chondrosarcoma]
    matches: ["Grade 2 [chondrosarcoma]."]
  - id: myxoid-chondrosarcoma
    code: 9231/3
    name: myxoid chondrosarcoma
    usual_sites: [C49, C40, C41]
    terms: [myxoid chondrosarcoma]
    matches: ["Extraskeletal [myxoid chondrosarcoma]."]
  - id: mesenchymal-chondrosarcoma
    code: 9240/3
    name: mesenchymal chondrosarcoma
    usual_sites: [C41, C40, C49]
    terms: [mesenchymal chondrosarcoma]
    matches: ["Rib: [mesenchymal chondrosarcoma]."]
  - id: dedifferentiated-chondrosarcoma
    code: 9243/3
    name: dedifferentiated chondrosarcoma
    usual_sites: [C40, C41]
    terms: [dedifferentiated chondrosarcoma]
    matches: ["Pelvic [dedifferentiated chondrosarcoma]."]
  - id: ewing-sarcoma
    code: 9364/3
    name: Ewing sarcoma
    usual_sites: [C40, C41, C49]
    terms: [Ewing('s|’s|s|) (sarcoma|tumor), Askin('s|) tumor, peripheral (primitive|) neuroectodermal tumor,
      Ewing's]
    matches: ["Diaphyseal [Ewing sarcoma]."]
  - id: chordoma
    code: 9370/3
    name: chordoma
    usual_sites: [C41]
    terms: [chordoma]
    matches: ["Sacral [chordoma]."]
  - id: adamantinoma
    code: 9261/3
    name: adamantinoma
    usual_sites: [C40.2]
    terms: [adamantinoma]
    matches: ["Tibial [adamantinoma]."]
  - id: malignant-giant-cell-tumor
    code: 9250/3
    name: malignant giant cell tumor
    usual_sites: [C40, C41]
    terms: [malignant giant cell tumor]
    matches: ["Secondary [malignant giant cell tumor]."]
  - id: giant-cell-tumor
    code: 9250/1
    name: giant cell tumor
    usual_sites: [C40, C41]
    terms: [giant cell tumor, osteoclastoma]
    matches: ["Epiphyseal [giant cell tumor]."]
  - id: tenosynovial-giant-cell-tumor
    code: 9252/0
    name: tenosynovial giant cell tumor
    usual_sites: [C49]
    terms: [tenosynovial giant cell tumor, giant cell tumor of (the|) tendon sheath]
    matches: ["Finger: [tenosynovial giant cell tumor]."]
  - id: desmoid-tumor
    code: 8821/1
    name: desmoid tumor
    usual_sites: [C49]
    terms: [desmoid (tumor|fibromatosis|type fibromatosis|), (aggressive|) fibromatosis]
    matches: ["Mesenteric [desmoid tumor]."]
  - id: inflammatory-myofibroblastic-tumor
    code: 8825/1
    name: inflammatory myofibroblastic tumor
    terms: [(inflammatory|) myofibroblastic tumor]
    matches: ["ALK-positive [inflammatory myofibroblastic tumor]."]
  - id: leiomyoma
    code: 8890/0
    name: leiomyoma
    usual_sites: [C54, C55]
    terms: [(leio|fibro|angioleio|lipoleio|)myoma, (leio|)myomata, fibroid]
    matches: ["Intramural [leiomyomata]."]
  - id: smooth-muscle-tumor-of-uncertain-potential
    code: 8897/1
    name: smooth muscle tumor of uncertain potential
    usual_sites: [C54]
    terms: [smooth muscle tumor of uncertain malignant potential]
    matches: ["A [smooth muscle tumor of uncertain malignant potential]."]
  - id: rhabdomyoma
    code: 8900/0
    name: rhabdomyoma
    terms: [rhabdomyoma]
    matches: ["Cardiac [rhabdomyoma]."]
  - id: lipoma
    code: 8850/0
    name: lipoma
    terms: [(fibro|angio|)lipoma, hibernoma, lipoblastoma]
    matches: ["Subcutaneous [lipoma]."]
  - id: fibroma
    code: 8810/0
    name: fibroma
    terms: [(elasto|myo|)fibroma, myofibroblastoma, fibroelastoma]
    matches: ["Ovarian [fibroma]."]
  - id: myxoma
    code: 8840/0
    name: myxoma
    terms: [(angio|fibro|)myxoma]
    matches: ["Atrial [myxoma]."]
  - id: hemangioma
    code: 9120/0
    name: hemangioma
    terms: [(hem|)angioma, hemangiomata, angiokeratoma]
    matches: ["Vertebral [haemangioma]."]
  - id: lymphangioma
    code: 9170/0
    name: lymphangioma
    terms: [lymphangioma, cystic hygroma]
    matches: ["Cystic [lymphangioma]."]
  - id: glomus-tumor
    code: 8711/0
    name: glomus tumor
    terms: [glomus tumor, glomangioma]
    matches: ["Subungual [glomus tumor]."]
  - id: granular-cell-tumor
    code: 9580/0
    name: granular cell tumor
    terms: [granular cell tumor]
    matches: ["S100-positive [granular cell tumor]."]
  - id: hamartoma
    why: It has no code of its own, but is a benign mass that reports measure.
    code: 8000/0
    name: hamartoma
    terms: [hamartoma]
    matches: ["Chondroid [hamartoma]."]
  - id: osteoma
    code: 9180/0
    name: osteoma
    terms: [osteoma]
    matches: ["Frontal sinus [osteoma]."]
  - id: osteoid-osteoma
    code: 9191/0
    name: osteoid osteoma
    terms: [osteoid osteoma]
    matches: ["Nidus of an [osteoid osteoma]."]
  - id: osteoblastoma
    code: 9200/1
    name: osteoblastoma
    terms: [osteoblastoma]
    matches: ["Spinal [osteoblastoma]."]
  - id: osteochondroma
    code: 9210/0
    name: osteochondroma
    terms: [osteochondroma]
    matches: ["Pedunculated [osteochondroma]."]
  - id: chondroma
    code: 9220/0
    name: chondroma
    terms: [(en|)chondroma]
    matches: ["Phalangeal [enchondroma]."]
  - id: chondroblastoma
    code: 9230/0
    name: chondroblastoma
    terms: [chondroblastoma]
    matches: ["Epiphyseal [chondroblastoma]."]
