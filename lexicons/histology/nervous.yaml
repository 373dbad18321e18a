# Tumours of the brain, nerves and eye.
histologies:
  - id: glioblastoma
    code: 9440/3
    name: glioblastoma
    site: C71.9
    terms: [glioblastoma (multiforme|), "(astrocytoma|glioma)(,|) (WHO|) grade (IV|4)", grade (IV|4) astrocytoma]
    matches: ["Temporal lobe: [glioblastoma multiforme]."]
  - id: gbm
    code: 9440/3
    name: glioblastoma
    site: C71.9
    when: [brain, glioblastoma, glioma, temozolomide, temodar, tmz, mgmt,
      idh, craniotomy, frontal, temporal, parietal, occipital,
      tumor, tumour, resection, radiation]
    terms: [GBM]
    matches: ["Temozolomide for [GBM]."]
    rejects: ["Thickened [GBM] in the glomeruli."]
  - id: glioma
    code: 9380/3
    name: glioma
    usual_sites: [C71, C72]
    terms: [(malignant|) glioma, glial (tumor|neoplasm)]
    matches: ["Low-grade [glioma]."]
  - id: astrocytoma
    code: 9400/3
    name: astrocytoma
    usual_sites: [C71, C72]
    terms: [astrocytoma, astrocytic (tumor|neoplasm|glioma)]
    matches: ["Diffuse [astrocytoma]."]
  - id: anaplastic-astrocytoma
    code: 9401/3
    name: anaplastic astrocytoma
    usual_sites: [C71, C72]
    terms: [anaplastic (gemistocytic|fibrillary|) astrocytoma, "astrocytoma(,|) anaplastic",
      "astrocytoma(,|) (WHO|) grade (III|3)", grade (III|3) astrocytoma]
    matches: ["Frontal [anaplastic astrocytoma]."]
  - id: oligodendroglioma
    code: 9450/3
    name: oligodendroglioma
    site: C71.9
    terms: [oligodendroglioma, oligodendroglial (tumor|neoplasm)]
    matches: ["Codeleted [oligodendroglioma]."]
  - id: anaplastic-oligodendroglioma
    code: 9451/3
    name: anaplastic oligodendroglioma
    site: C71.9
    terms: [anaplastic oligodendroglioma, "oligodendroglioma(,|) anaplastic",
      "oligodendroglioma(,|) (WHO|) grade (III|3)"]
    matches: ["Recurrent [anaplastic oligodendroglioma]."]
  - id: oligoastrocytoma
    code: 9382/3
    name: oligoastrocytoma
    site: C71.9
    terms: [(anaplastic|) oligo( |)astrocytoma, mixed (malignant|) glioma, oligodendroastrocytoma,
      "oligoastrocytoma(,|) (oligodendroglioma|astrocytoma) (pre|)dominant", oligoastrocytic (tumor|neoplasm|glioma),
      mixed (oligodendroglioma|oligo) (and|/|) astrocytoma, mixed astrocytoma (and|/|) oligodendroglioma,
      astro( |)oligodendroglioma]
    matches: ["Insula: [oligoastrocytoma]."]
  - id: giant-cell-glioblastoma
    code: 9441/3
    name: giant cell glioblastoma
    site: C71.9
    terms: [giant cell glioblastoma]
    matches: ["Circumscribed [giant cell glioblastoma]."]
  - id: gliosarcoma
    code: 9442/3
    name: gliosarcoma
    site: C71.9
    terms: [gliosarcoma]
    matches: ["Reticulin-rich [gliosarcoma]."]
  - id: gliomatosis-cerebri
    code: 9381/3
    name: gliomatosis cerebri
    site: C71.9
    terms: [gliomatosis (cerebri|)]
    matches: ["Three lobes show [gliomatosis cerebri]."]
    rejects: ["Ovarian teratoma with [gliomatosis] peritonei."]
  - id: diffuse-midline-glioma
    code: 9385/3
    name: diffuse midline glioma
    usual_sites: [C71]
    terms: [diffuse (midline|intrinsic pontine) glioma, DIPG]
    matches: ["H3-altered [diffuse midline glioma]."]
  - id: pilocytic-astrocytoma
    code: 9421/1
    name: pilocytic astrocytoma
    usual_sites: [C71, C72]
    reportable: true
    terms: [(pilocytic|pilomyxoid) astrocytoma, JPA]
    matches: ["Cerebellar [pilocytic astrocytoma]."]
  - id: pleomorphic-xanthoastrocytoma
    code: 9424/3
    name: pleomorphic xanthoastrocytoma
    site: C71.9
    terms: [(pleomorphic|) xanthoastrocytoma, PXA]
    matches: ["Superficial [pleomorphic xanthoastrocytoma]."]
  - id: subependymal-giant-cell-astrocytoma
    code: 9384/1
    name: subependymal giant cell astrocytoma
    site: C71.9
    reportable: true
    terms: [subependymal giant cell (astrocytoma|tumor)]
    matches: ["A growing [subependymal giant cell astrocytoma]."]
  - id: astroblastoma
    code: 9430/3
    name: astroblastoma
    site: C71.9
    terms: [astroblastoma]
    matches: ["Parietal [astroblastoma]."]
  - id: ganglioglioma
    code: 9505/1
    name: ganglioglioma
    usual_sites: [C71]
    reportable: true
    terms: [ganglioglioma]
    matches: ["Seizures from a [ganglioglioma]."]
  - id: ependymoma
    code: 9391/3
    name: ependymoma
    usual_sites: [C71, C72.0]
    terms: [ependymoma]
    matches: ["Fourth ventricle [ependymoma]."]
  - id: anaplastic-ependymoma
    code: 9392/3
    name: anaplastic ependymoma
    usual_sites: [C71, C72.0]
    terms: [anaplastic ependymoma, ependymoblastoma]
    matches: ["Recurrent [anaplastic ependymoma]."]
  - id: myxopapillary-ependymoma
    code: 9394/1
    name: myxopapillary ependymoma
    usual_sites: [C72.0]
    reportable: true
    terms: [myxopapillary ependymoma]
    matches: ["Filum: [myxopapillary ependymoma]."]
  - id: subependymoma
    code: 9383/1
    name: subependymoma
    usual_sites: [C71]
    reportable: true
    terms: [subependymoma]
    matches: ["Small [subependymoma]."]
  - id: medulloblastoma
    code: 9470/3
    name: medulloblastoma
    site: C71.6
    terms: [medulloblastoma]
    matches: ["Desmoplastic [medulloblastoma]."]
  - id: primitive-neuroectodermal-tumor
    code: 9473/3
    name: primitive neuroectodermal tumor
    usual_sites: [C71, C49]
    terms: [primitive neuro( |)ectodermal tumor, PNET, sPNET, (CNS|central nervous system) embryonal tumor]
    matches: ["Supratentorial [PNET]."]
  - id: atypical-teratoid-rhabdoid-tumor
    code: 9508/3
    name: atypical teratoid rhabdoid tumor
    usual_sites: [C71]
    terms: [atypical teratoid (/|) rhabdoid tumor, ATRT, AT/RT]
    matches: ["An infant with [ATRT]."]
  - id: pineoblastoma
    code: 9362/3
    name: pineoblastoma
    site: C75.3
    terms: [pine(o|alo)blastoma]
    matches: ["Hydrocephalus from [pineoblastoma]."]
  - id: pineocytoma
    code: 9361/1
    name: pineocytoma
    site: C75.3
    terms: [pineocytoma, pinealoma]
    matches: ["Calcified [pineocytoma]."]
  - id: choroid-plexus-carcinoma
    code: 9390/3
    name: choroid plexus carcinoma
    site: C71.5
    terms: [choroid plexus carcinoma]
    matches: ["Invasive [choroid plexus carcinoma]."]
  - id: choroid-plexus-papilloma
    code: 9390/0
    name: choroid plexus papilloma
    site: C71.5
    terms: [choroid plexus papilloma]
    matches: ["Frond-like [choroid plexus papilloma]."]
  - id: neurocytoma
    code: 9506/1
    name: neurocytoma
    usual_sites: [C71]
    terms: [neurocytoma]
    matches: ["Central [neurocytoma]."]
  - id: dysembryoplastic-neuroepithelial-tumor
    code: 9413/0
    name: dysembryoplastic neuroepithelial tumor
    usual_sites: [C71]
    terms: [dysembryoplastic neuroepithelial tumor, DNET]
    matches: ["Cortical [DNET]."]
  - id: craniopharyngioma
    code: 9350/1
    name: craniopharyngioma
    site: C75.2
    terms: [craniopharyngioma]
    matches: ["Cystic [craniopharyngioma]."]
  - id: hemangioblastoma
    code: 9161/1
    name: hemangioblastoma
    usual_sites: [C71.6, C72.0]
    terms: [hemangioblastoma]
    matches: ["Mural nodule of [haemangioblastoma]."]
  - id: meningioma
    code: 9530/0
    name: meningioma
    usual_sites: [C70]
    terms: [meningioma]
    matches: ["Parafalcine [meningioma]."]
  - id: atypical-meningioma
    code: 9539/1
    name: atypical meningioma
    usual_sites: [C70]
    terms: [atypical meningioma]
    matches: ["Grade 2 [atypical meningioma]."]
  - id: malignant-meningioma
    code: 9530/3
    name: malignant meningioma
    site: C70.9
    terms: [(malignant|anaplastic|rhabdoid|papillary) meningioma, "meningioma(,|) (WHO|) grade (III|3)",
      grade (III|3) meningioma]
    matches: ["Recurrent [anaplastic meningioma]."]
  - id: schwannoma
    code: 9560/0
    name: schwannoma
    terms: [schwannoma, neurilem(m|)oma, neurinoma]
    matches: ["A spinal [schwannoma]."]
  - id: neurofibroma
    code: 9540/0
    name: neurofibroma
    terms: [neurofibroma]
    matches: ["Plexiform [neurofibroma]."]
  - id: neuroma
    code: 9570/0
    name: neuroma
    terms: [neuroma]
    matches: ["Traumatic [neuroma]."]
  - id: perineurioma
    code: 9571/0
    name: perineurioma
    terms: [perineurioma]
    matches: ["EMA-positive [perineurioma]."]
  - id: malignant-peripheral-nerve-sheath-tumor
    code: 9540/3
    name: malignant peripheral nerve sheath tumor
    usual_sites: [C47, C49]
    terms: [malignant (peripheral|) nerve sheath tumor, MPNST, malignant (schwannoma|triton tumor),
      neuro(fibro|)sarcoma]
    matches: ["Sciatic [MPNST]."]
  - id: neuroblastoma
    code: 9500/3
    name: neuroblastoma
    usual_sites: [C74, C48.0, C47]
    terms: [neuroblastoma]
    matches: ["MYCN-amplified [neuroblastoma]."]
  - id: ganglioneuroblastoma
    code: 9490/3
    name: ganglioneuroblastoma
    usual_sites: [C74, C48.0, C47]
    terms: [ganglioneuroblastoma]
    matches: ["Nodular [ganglioneuroblastoma]."]
  - id: ganglioneuroma
    code: 9490/0
    name: ganglioneuroma
    terms: [ganglioneuroma, gangliocytoma]
    matches: ["Paraspinal [ganglioneuroma]."]
  - id: retinoblastoma
    code: 9510/3
    name: retinoblastoma
    site: C69.2
    terms: [retinoblastoma]
    matches: ["Enucleation for [retinoblastoma]."]
  - id: medulloepithelioma
    code: 9501/3
    name: medulloepithelioma
    usual_sites: [C69, C71]
    terms: [medulloepithelioma]
    matches: ["Ciliary [medulloepithelioma]."]
  - id: embryonal-tumor-with-multilayered-rosettes
    code: 9478/3
    name: embryonal tumor with multilayered rosettes
    usual_sites: [C71]
    terms: [embryonal tumor with (multilayered|multilayer) rosettes, embryonal tumor with abundant neuropil, ETMR, ETANTR]
    matches: ["Frontal lobe: [ETMR]."]
  - id: vestibular-schwannoma
    code: 9560/0
    name: vestibular schwannoma
    site: C72.4
    terms: [(vestibular|acoustic) (schwannoma|neurinoma|neuroma)]
  - id: cavernous-hemangioma
    code: 9121/0
    name: cavernous hemangioma
    terms: [cavernous (hemangioma|angioma|malformation), cavernoma]
  - id: pituicytoma
    code: 9432/1
    name: pituicytoma
    site: C75.1
    terms: [pituicytoma]
  - id: glioneuronal-tumor
    code: 9509/1
    name: glioneuronal tumor
    terms: [(papillary|rosette forming|myxoid) glioneuronal tumor]
  - id: papillary-tumor-of-the-pineal-region
    code: 9395/3
    name: papillary tumor of the pineal region
    site: C75.3
    terms: [papillary tumor of (the|) pineal region]
  - id: diffuse-hemispheric-glioma
    code: 9385/3
    name: diffuse hemispheric glioma
    site: C71.9
    terms: [(diffuse|infant type) hemispheric glioma]
