# Tumours of the female genital tract, and germ cell and sex cord tumours.
histologies:
  - id: serous-carcinoma
    code: 8441/3
    name: serous carcinoma
    usual_sites: [C56, C54, C57, C48]
    terms: [(papillary|) serous (papillary|) (carcinoma|adenocarcinoma|cancer|cystadenocarcinoma),
      "(carcinoma|adenocarcinoma)(,|) (papillary|high grade|) serous (type|)", HGSC, LGSC]
    matches: ["High-grade [serous carcinoma]."]
  - id: endometrioid-adenocarcinoma
    code: 8380/3
    name: endometrioid adenocarcinoma
    usual_sites: [C54, C56]
    terms: [endometri(oid|od) (type|) (carcinoma|adenocarcinoma|cancer),
      "(carcinoma|adenocarcinoma)(,|) (of|) endometrioid (type|)"]
    matches: ["FIGO grade 1 [endometrioid adenocarcinoma]."]
  - id: seminoma
    code: 9061/3
    name: seminoma
    site: C62.9
    terms: [seminoma]
    matches: ["Classic [seminoma]."]
  - id: carcinosarcoma
    code: 8980/3
    name: carcinosarcoma
    usual_sites: [C54, C56]
    terms: [carcino( |)sarcoma]
    matches: ["Polypoid [carcinosarcoma]."]
  - id: ovarian-ca
    code: 8000/3
    name: malignant neoplasm
    site: C56.9
    terms: [ovarian ca]
    matches: ["Recurrent [ovarian CA]."]
  - id: endometrial-ca
    code: 8000/3
    name: malignant neoplasm
    site: C54.1
    terms: [endometrial ca]
    matches: ["Hysterectomy for [endometrial CA]."]
  - id: cervical-ca
    code: 8000/3
    name: malignant neoplasm
    site: C53.9
    terms: [(cervical|cervix|cerv) ca]
    matches: ["Brachytherapy for [cervical CA]."]
  - id: hgsoc
    code: 8441/3
    name: serous carcinoma of ovary
    site: C56.9
    terms: [HGSOC, LGSOC]
    matches: ["Platinum-sensitive [HGSOC]."]
  - id: serous-intraepithelial-carcinoma
    code: 8441/2
    name: serous intraepithelial carcinoma
    usual_sites: [C57.0, C54]
    terms: [serous (tubal|endometrial|) intraepithelial carcinoma, STIC]
    matches: ["Fimbria with [STIC]."]
  - id: mucinous-cystadenocarcinoma
    code: 8470/3
    name: mucinous cystadenocarcinoma
    usual_sites: [C56, C25]
    terms: [mucinous (papillary|) cystadenocarcinoma]
    matches: ["A 20 cm [mucinous cystadenocarcinoma]."]
  - id: endocervical-adenocarcinoma
    code: 8384/3
    name: endocervical adenocarcinoma
    usual_sites: [C53]
    terms: [endocervical type adenocarcinoma, "adenocarcinoma(,|) (of|) (usual|) endocervical (usual|) type"]
    matches: ["Cone: [adenocarcinoma, endocervical type]."]
  - id: endocervical-mucinous-adenocarcinoma
    code: 8482/3
    name: endocervical mucinous adenocarcinoma
    usual_sites: [C53]
    terms: ["mucinous adenocarcinoma(,|) (of|) endocervical type", adenoma malignum,
      minimal deviation adenocarcinoma]
    matches: ["A [mucinous adenocarcinoma, endocervical type]."]
  - id: villoglandular-adenocarcinoma
    code: 8262/3
    name: villoglandular adenocarcinoma
    usual_sites: [C53, C54]
    terms: [(villoglandular|villous) (carcinoma|adenocarcinoma)]
    matches: ["Exophytic [villoglandular adenocarcinoma]."]
  - id: mesonephric-adenocarcinoma
    code: 9110/3
    name: mesonephric adenocarcinoma
    usual_sites: [C53, C54]
    terms: [mesonephric (like|) (carcinoma|adenocarcinoma)]
    matches: ["GATA3-positive [mesonephric adenocarcinoma]."]
  - id: adenoacanthoma
    code: 8570/3
    name: adenoacanthoma
    usual_sites: [C54]
    terms: [adenoacanthoma]
    matches: ["Curettings with [adenoacanthoma]."]
  - id: squamous-intraepithelial-neoplasia-3
    why: A precursor, which reports do not call a cancer.
    code: 8077/2
    name: squamous intraepithelial neoplasia, grade 3
    usual_sites: [C53, C51, C52, C21]
    reportable: false
    terms: [(CIN|VIN|VAIN|AIN) (3|III), "intraepithelial neoplasia(,|) (grade|) (3|III)"]
    matches: ["LEEP for [CIN 3]."]
  - id: malignant-mixed-mullerian-tumor
    code: 8950/3
    name: malignant mixed Mullerian tumor
    usual_sites: [C54, C56]
    terms: [(malignant|) mixed (mullerian|müllerian|mesodermal) (tumor|neoplasm),
      (malignant|) (mullerian|müllerian|mesodermal) mixed tumor, mixed malignant (mullerian|müllerian) tumor, MMMT,
      mixed malignant mesodermal tumor, malignant mixed (mullerian|müllerian), (malignant|) mixed muellerian tumor]
    matches: ["Uterus: [malignant mixed Mullerian tumor]."]
  - id: adenosarcoma
    code: 8933/3
    name: adenosarcoma
    usual_sites: [C54, C56]
    terms: [adenosarcoma]
    matches: ["Polypoid [adenosarcoma]."]
  - id: endometrial-stromal-sarcoma
    code: 8930/3
    name: endometrial stromal sarcoma
    usual_sites: [C54.1]
    terms: [(endometrial|endometrioid) stromal sarcoma]
    matches: ["Low-grade [endometrial stromal sarcoma]."]
  - id: serous-borderline-tumor
    why: Borderline ovarian tumors are staged and followed as cancers are.
    code: 8442/1
    name: serous borderline tumor
    usual_sites: [C56]
    reportable: true
    terms: [atypical proliferative serous tumor,
      (serous borderline|borderline serous) (papillary|) (tumor|neoplasm|cystadenoma),
      serous (tumor|neoplasm) of (low malignant potential|borderline malignancy)]
    matches: ["Left [serous borderline tumor]."]
  - id: mucinous-borderline-tumor
    code: 8472/1
    name: mucinous borderline tumor
    usual_sites: [C56]
    reportable: true
    terms: [(mucinous borderline|borderline mucinous|atypical proliferative mucinous) (tumor|neoplasm|cystadenoma),
      mucinous (tumor|neoplasm) of (low malignant potential|borderline malignancy)]
    matches: ["Right [borderline mucinous tumor]."]
  - id: borderline-ovarian-tumor
    code: 8000/1
    name: borderline ovarian tumor
    site: C56.9
    reportable: true
    terms: [(borderline ovarian|ovarian borderline) (tumor|neoplasm)]
    matches: ["Staging of a [borderline ovarian tumor]."]
  - id: serous-cystadenoma
    code: 8441/0
    name: serous cystadenoma
    usual_sites: [C56, C25]
    terms: [serous (papillary|) (cystadenoma|cystadenofibroma|adenofibroma)]
    matches: ["Unilocular [serous cystadenoma]."]
  - id: cystadenoma
    code: 8440/0
    name: cystadenoma
    usual_sites: [C56, C25]
    terms: [cystadenoma]
    matches: ["Probably a [cystadenoma]."]
  - id: adenofibroma
    code: 9013/0
    name: adenofibroma
    usual_sites: [C56]
    terms: [(cyst|)adenofibroma]
    matches: ["Small [cystadenofibroma]."]
  - id: brenner-tumor
    code: 9000/0
    name: Brenner tumor
    usual_sites: [C56]
    terms: [Brenner('s|) tumor]
    matches: ["Incidental [Brenner tumor]."]
  - id: malignant-brenner-tumor
    code: 9000/3
    name: malignant Brenner tumor
    usual_sites: [C56]
    terms: [malignant Brenner tumor]
    matches: ["Solid [malignant Brenner tumor]."]
  - id: adenomyoma
    code: 8932/0
    name: adenomyoma
    usual_sites: [C54]
    terms: [adenomyoma]
    matches: ["Fundal [adenomyoma]."]
  - id: granulosa-cell-tumor
    code: 8620/3
    name: granulosa cell tumor
    usual_sites: [C56, C62]
    terms: [granulosa (theca|) cell (tumor|carcinoma)]
    matches: ["Adult [granulosa cell tumor]."]
  - id: sertoli-leydig-cell-tumor
    code: 8631/1
    name: Sertoli-Leydig cell tumor
    usual_sites: [C56]
    reportable: true
    terms: [Sertoli Leydig (cell|) tumor, androblastoma, arrhenoblastoma]
    matches: ["Virilizing [Sertoli-Leydig cell tumor]."]
  - id: leydig-cell-tumor
    code: 8650/1
    name: Leydig cell tumor
    usual_sites: [C62, C56]
    terms: [Leydig cell (tumor|adenoma)]
    matches: ["A 9 mm [Leydig cell tumor]."]
  - id: malignant-leydig-cell-tumor
    code: 8650/3
    name: malignant Leydig cell tumor
    usual_sites: [C62, C56]
    terms: [malignant Leydig cell tumor]
    matches: ["Necrotic [malignant Leydig cell tumor]."]
  - id: sertoli-cell-tumor
    code: 8640/1
    name: Sertoli cell tumor
    usual_sites: [C62, C56]
    terms: [Sertoli cell tumor]
    matches: ["Calcifying [Sertoli cell tumor]."]
  - id: sex-cord-stromal-tumor
    code: 8590/1
    name: sex cord stromal tumor
    usual_sites: [C56, C62]
    terms: [sex cord (stromal|) tumor]
    matches: ["Inhibin favours a [sex cord-stromal tumor]."]
  - id: thecoma
    code: 8600/0
    name: thecoma
    usual_sites: [C56]
    terms: [(fibro|)thecoma, luteoma]
    matches: ["Yellow [fibrothecoma]."]
  - id: gonadoblastoma
    code: 9073/1
    name: gonadoblastoma
    usual_sites: [C56, C62]
    terms: [gonadoblastoma]
    matches: ["Streak gonad with [gonadoblastoma]."]
  - id: spermatocytic-tumor
    code: 9063/3
    name: spermatocytic tumor
    site: C62.9
    terms: [spermatocytic (seminoma|tumor)]
    matches: ["An older man with [spermatocytic tumor]."]
  - id: dysgerminoma
    code: 9060/3
    name: dysgerminoma
    site: C56.9
    terms: [dysgerminoma]
    matches: ["Pure [dysgerminoma]."]
  - id: germinoma
    code: 9064/3
    name: germinoma
    usual_sites: [C75.3, C71]
    terms: [germinoma]
    matches: ["Suprasellar [germinoma]."]
  - id: germ-cell-tumor
    code: 9064/3
    name: germ cell tumor
    usual_sites: [C62, C56, C38.1]
    terms: [(malignant|) germ cell (tumor|neoplasm|cancer|carcinoma|malignancy)]
    matches: ["BEP for a [germ cell tumor]."]
  - id: gct-of-germ-cells
    code: 9064/3
    name: germ cell tumor
    usual_sites: [C62, C56]
    when: [germ, testis, testicular, orchiectomy, seminoma]
    terms: [GCT, TGCT]
    matches: ["Testicular [GCT]."]
  - id: germ-cell-neoplasia-in-situ
    code: 9064/2
    name: germ cell neoplasia in situ
    site: C62.9
    terms: [germ cell neoplasia in situ, intratubular germ cell (neoplasia|neoplasm|tumor), GCNIS, ITGCN, IGCNU]
    matches: ["Adjacent [GCNIS]."]
  - id: nonseminomatous-germ-cell-tumor
    code: 9065/3
    name: nonseminomatous germ cell tumor
    usual_sites: [C62, C38.1]
    terms: [non( |)seminomatous (germ cell|) (tumor|cancer), non( |)seminoma, NSGCT]
    matches: ["Stage II [NSGCT]."]
  - id: mixed-germ-cell-tumor
    code: 9085/3
    name: mixed germ cell tumor
    usual_sites: [C62, C56]
    terms: [(malignant|) mixed (malignant|nonseminomatous|non seminomatous|) germ cell (tumor|neoplasm),
      (mixed|combined) (GCT|NSGCT|germinal tumor|germinal cell tumor), combined germ cell tumor]
    matches: ["Orchiectomy: [mixed germ cell tumor]."]
  - id: embryonal-carcinoma
    code: 9070/3
    name: embryonal carcinoma
    usual_sites: [C62, C56]
    terms: [embryonal (cell|) carcinoma, carcinoma embryonale, embryonic carcinoma,
      "malignant teratoma(,|) undifferentiated"]
    matches: ["CD30-positive [embryonal carcinoma]."]
  - id: yolk-sac-tumor
    code: 9071/3
    name: yolk sac tumor
    usual_sites: [C62, C56]
    terms: [(yolk sac|endodermal sinus) (tumor|carcinoma|germ cell tumor)]
    matches: ["AFP-positive [yolk sac tumor]."]
  - id: choriocarcinoma
    code: 9100/3
    name: choriocarcinoma
    usual_sites: [C58, C62, C56]
    terms: [choriocarcinoma, chorio(n|)epithelioma, gestational trophoblastic neoplasia]
    matches: ["Rising hCG from [choriocarcinoma]."]
  - id: trophoblastic-tumor
    code: 9105/3
    name: trophoblastic tumor
    usual_sites: [C58, C54]
    terms: [epithelioid trophoblastic tumor]
    matches: ["Lower segment: [epithelioid trophoblastic tumor]."]
  - id: placental-site-trophoblastic-tumor
    code: 9104/1
    name: placental site trophoblastic tumor
    usual_sites: [C58, C54]
    reportable: true
    terms: [placental site trophoblastic tumor, PSTT]
    matches: ["Hysterectomy for [PSTT]."]
  - id: hydatidiform-mole
    code: 9100/0
    name: hydatidiform mole
    site: C58.9
    terms: [hydatidiform mole]
    matches: ["Complete [hydatidiform mole]."]
  - id: immature-teratoma
    code: 9080/3
    name: immature teratoma
    usual_sites: [C56, C62]
    terms: [(immature|malignant) teratoma, "teratoma(,|) (immature|malignant)"]
    matches: ["Grade 2 [immature teratoma]."]
  - id: teratocarcinoma
    code: 9081/3
    name: teratocarcinoma
    usual_sites: [C62]
    terms: [teratocarcinoma]
    matches: ["Orchiectomy for [teratocarcinoma]."]
  - id: teratoma
    code: 9080/1
    name: teratoma
    usual_sites: [C56, C62]
    terms: [teratoma]
    matches: ["Fat suggests a [teratoma]."]
  - id: teratoma-in-testis
    why: After puberty a teratoma of the testis is malignant, however mature.
    code: 9080/3
    name: teratoma
    usual_sites: [C62]
    when: [testis, testicle, testicular, orchiectomy, orchidectomy]
    terms: [(mature|) teratoma]
    matches: ["Testis: [teratoma], postpubertal type."]
  - id: mature-teratoma
    code: 9080/0
    name: mature teratoma
    usual_sites: [C56]
    terms: [(mature|benign) (cystic|) teratoma, cystic teratoma, dermoid (cyst|tumor|)]
    matches: ["Ovary: [mature cystic teratoma]."]
  - id: struma-ovarii
    code: 9090/0
    name: struma ovarii
    site: C56.9
    terms: [struma ovarii]
    matches: ["Colloid-filled [struma ovarii]."]
  - id: high-grade-squamous-intraepithelial-lesion
    code: 8077/2
    name: high-grade squamous intraepithelial lesion
    reportable: false
    terms: [high grade (vulvar|vaginal|anal|) squamous intraepithelial (lesion|neoplasia), HSIL, HGSIL,
      (high grade|severe) squamous dysplasia, (VIN|VAIN|AIN) (2|II), PeIN (3|III),
      (undifferentiated|high grade) (PeIN|penile intraepithelial neoplasia),
      high grade (vulvar|vaginal|anal) intraepithelial neoplasia, high grade (VIN|VAIN|AIN)]
  - id: differentiated-intraepithelial-neoplasia
    code: 8071/2
    name: differentiated intraepithelial neoplasia
    reportable: false
    terms: [differentiated (type|) (vulvar|vulval|penile) intraepithelial neoplasia, differentiated (VIN|PeIN), dVIN]
  - id: endometrioid-intraepithelial-neoplasia
    code: 8380/2
    name: endometrioid intraepithelial neoplasia
    site: C54.1
    reportable: false
    terms: [endometri(oid|al) intraepithelial neoplasia, atypical endometrial hyperplasia,
      endometrial hyperplasia with atypia]
