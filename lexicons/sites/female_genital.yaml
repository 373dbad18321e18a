# Names of the female genital organs.
sites:
- id: vulva
  code: C51.9
  name: vulva
  terms: [vulva, vulvar, vulval, labia, labium, mons pubis, fourchette, (vulvar|vulval) skin,
    "skin(,|) (of|of the|) (left|right|) (vulva|labium|labia)"]
  procedures: [vulvectomy, hemivulvectomy]
  matches: ["Carcinoma of the [vulva]."]
- id: vulva:labium-majus
  code: C51.0
  name: labium majus
  terms: [labium majus, labia majora, Bartholin('s|) gland]
  matches: ["Carcinoma of the [labium majus]."]
- id: vulva:labium-minus
  code: C51.1
  name: labium minus
  terms: [labium minus, labia minora]
  matches: ["Carcinoma of the [labium minus]."]
- id: vulva:clitoris
  code: C51.2
  name: clitoris
  terms: [clitoris, clitoral]
  matches: ["Carcinoma of the [clitoris]."]
- id: vulva:overlapping
  code: C51.8
  name: overlapping parts of vulva
- id: vagina
  code: C52.9
  name: vagina
  terms: [vagina, vaginal (vault|cuff|fornix|)]
  procedures: [vaginectomy, colpectomy]
  matches: ["Carcinoma of the [vagina]."]
  rejects: ["No [vaginal] bleeding."]
- id: cervix
  code: C53.9
  name: cervix
  terms: [cervix (uteri|), uterine (cervix|cervical|neck), portio]
  procedures: [trachelectomy, coni(z|s)ation, cone biopsy, LEEP, LLETZ]
  matches: ["Carcinoma of the [cervix uteri]."]
- id: cervix:cervical
  code: C53.9
  name: cervix
  terms: [cervical]
  when: [cervix, uterus, uterine, hysterectomy, vagina, vaginal, pap, smear, colposcopy, endometrium, endometrial,
    endocervical, parametrium, parametrial, figo, cin, cone, cancer, carcinoma, adenocarcinoma, squamous, cytology]
  matches: ["[Cervical] biopsy at colposcopy: carcinoma."]
- id: cervix:endocervix
  code: C53.0
  name: endocervix
  terms: [endocervix, endocervical (canal|), internal os, cervical canal]
  matches: ["Carcinoma of the [endocervix]."]
- id: cervix:exocervix
  code: C53.1
  name: exocervix
  terms: [(exo|ecto)cervix, (exo|ecto)cervical, external os, cervical os]
  matches: ["Carcinoma of the [exocervix]."]
- id: cervix:overlapping
  code: C53.8
  name: overlapping parts of cervix
  terms: [cervical stump]
  matches: ["Carcinoma of the [cervical stump]."]
- id: corpus-uteri
  code: C54.9
  name: body of uterus
  terms: [(corpus uteri|uterine corpus|uterine body), (body|corpus) of (the|) uterus]
  matches: ["Carcinoma of the [corpus uteri]."]
- id: corpus-uteri:isthmus
  code: C54.0
  name: lower uterine segment
  terms: [lower uterine segment, uterine isthmus, isthmus uteri]
  matches: ["Carcinoma of the [lower uterine segment]."]
- id: endometrium
  code: C54.1
  name: endometrium
  terms: [endometrium, endometrial, endomyometrium, uterine cavity]
  matches: ["Carcinoma of the [endometrium]."]
- id: myometrium
  code: C54.2
  name: myometrium
  terms: [myometrium, myometrial]
  matches: ["Carcinoma of the [myometrium]."]
- id: corpus-uteri:fundus
  code: C54.3
  name: fundus of uterus
  terms: [uterine fundus, fundus uteri, fundus of (the|) uterus]
  matches: ["Carcinoma of the [uterine fundus]."]
- id: corpus-uteri:overlapping
  code: C54.8
  name: overlapping parts of body of uterus
- id: uterus
  code: C55.9
  name: uterus
  terms: [uterus, uterine, womb]
  procedures: [hysterectomy, TAH, (abdominal|vaginal) hysterectomy]
  matches: ["Carcinoma of the [uterus]."]
- id: ovary
  code: C56.9
  name: ovary
  terms: [ovary, ovarian, tubo ovarian, tuboovarian, tube (and|&) ovary]
  procedures: [oophorectomy, ovariectomy, salpingo(oophorectomy| oophorectomy|ophorectomy), BSO]
  matches: ["Carcinoma of the [ovary]."]
- id: female-genital-tract
  code: C57.9
  name: female genital tract
  terms: [(female genital|gynaecologic|gynaecological) tract]
  matches: ["Carcinoma of the [female genital tract]."]
- id: fallopian-tube
  code: C57.0
  name: fallopian tube
  terms: [(fallopian|uterine) tube, fallopian, tubal, oviduct, salpinx, fimbria, fimbriae, fimbrial]
  procedures: [salpingectomy]
  matches: ["Carcinoma of the [fallopian tube]."]
- id: broad-ligament
  code: C57.1
  name: broad ligament
  terms: [broad ligament, mesovarium, mesosalpinx, par(a|)ovarian, paratubal]
  matches: ["Carcinoma of the [broad ligament]."]
- id: round-ligament
  code: C57.2
  name: round ligament
  terms: [round ligament]
  matches: ["Carcinoma of the [round ligament]."]
- id: parametrium
  code: C57.3
  name: parametrium
  terms: [parametrium, parametria, parametrial, uterosacral (ligament|), paracervical]
  matches: ["Carcinoma of the [parametrium]."]
- id: adnexa
  code: C57.4
  name: uterine adnexa
  terms: [(uterine|) adnexa, adnexal, adnexae, adnexum]
  procedures: [adnexectomy]
  matches: ["Carcinoma of the [uterine adnexa]."]
- id: wolffian-duct
  code: C57.7
  name: Wolffian duct
  terms: [Wolffian (duct|body)]
  matches: ["Carcinoma of the [Wolffian duct]."]
- id: female-genital-tract:overlapping
  code: C57.8
  name: overlapping parts of female genital tract
- id: placenta
  code: C58.9
  name: placenta
  terms: [placenta, placental]
  matches: ["Carcinoma of the [placenta]."]
