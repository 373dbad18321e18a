# Names of the liver, bile ducts and pancreas.
sites:
- id: liver
  code: C22.0
  name: liver
  terms: [liver, hepatic, intrahepatic, caudate lobe, quadrate lobe]
  procedures: [hepatectomy, hemihepatectomy, trisegmentectomy]
  matches: ["Carcinoma of the [liver]."]
  rejects: ["Normal [liver] function."]
- id: liver:bile-duct
  code: C22.1
  name: intrahepatic bile duct
  terms: [(intrahepatic|intra hepatic) (bile|biliary) duct]
  matches: ["Carcinoma of the [intrahepatic bile duct]."]
- id: gallbladder
  code: C23.9
  name: gallbladder
  terms: [gallbladder, gall bladder]
  procedures: [cholecystectomy]
  matches: ["Carcinoma of the [gallbladder]."]
- id: biliary-tract
  code: C24.9
  name: biliary tract
  terms: [biliary (tract|tree|system)]
  matches: ["Carcinoma of the [biliary tract]."]
- id: bile-duct
  code: C24.0
  name: extrahepatic bile duct
  terms: [(extrahepatic|common|distal|) bile duct, (common|) hepatic duct, cystic duct, common duct, choledochus,
    choledochal, CBD]
  matches: ["Carcinoma of the [extrahepatic bile duct]."]
- id: ampulla
  code: C24.1
  name: ampulla of Vater
  terms: [(ampulla|papilla) of Vater, ampulla, ampullary, periampullary, (duodenal|major) papilla]
  procedures: [ampullectomy]
  matches: ["Carcinoma of the [ampulla of Vater]."]
- id: biliary-tract:overlapping
  code: C24.8
  name: overlapping parts of biliary tract
- id: pancreas
  code: C25.9
  name: pancreas
  terms: [pancreas, pancreatic, intrapancreatic]
  procedures: [pancreatectomy, Whipple, pancreat(o|ico)duodenectomy, duodenopancreatectomy]
  matches: ["Carcinoma of the [pancreas]."]
- id: pancreas:head
  code: C25.0
  name: head of pancreas
  terms: [head of (the|) pancreas, pancrea(s|tic) head, uncinate process of (the|) pancreas,
    HOP]
  parts: [head, uncinate (process|)]
  matches: ["Carcinoma of the [head of the pancreas]."]
- id: pancreas:body
  code: C25.1
  name: body of pancreas
  terms: [body of (the|) pancreas, pancrea(s|tic) body]
  parts: [body]
  matches: ["Carcinoma of the [body of the pancreas]."]
- id: pancreas:tail
  code: C25.2
  name: tail of pancreas
  terms: [tail of (the|) pancreas, pancrea(s|tic) tail]
  parts: [tail]
  matches: ["Carcinoma of the [tail of the pancreas]."]
- id: pancreas:duct
  code: C25.3
  name: pancreatic duct
  terms: [duct of (Wirsung|Santorini)]
  matches: ["Carcinoma of the [duct of Wirsung]."]
- id: pancreas:islets
  code: C25.4
  name: islets of Langerhans
  terms: [islets of Langerhans, endocrine pancreas]
  matches: ["Carcinoma of the [islets of Langerhans]."]
- id: pancreas:neck
  code: C25.7
  name: neck of pancreas
  terms: [(neck|isthmus) of (the|) pancreas, pancreatic (neck|isthmus)]
  matches: ["Carcinoma of the [neck of the pancreas]."]
- id: pancreas:overlapping
  code: C25.8
  name: overlapping parts of pancreas
  parts: [body and tail, head and body]
  matches: ["Pancreas, [body and tail]: carcinoma."]
