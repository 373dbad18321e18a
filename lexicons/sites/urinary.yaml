# Names of the kidney and urinary tract.
sites:
- id: kidney
  code: C64.9
  name: kidney
  terms: [kidney, renal, intrarenal]
  procedures: [nephrectomy, heminephrectomy]
  matches: ["Carcinoma of the [kidney]."]
  rejects: ["Chronic [renal] failure."]
- id: renal-pelvis
  code: C65.9
  name: renal pelvis
  terms: [renal (pelvis|pelves|calyx|calyces|calix), pelvis of (the|) (left|right|) kidney,
    (pelviureteric|ureteropelvic|pyeloureteral) junction, pelvicalyceal, pyelocaliceal, renal pelvic]
  matches: ["Carcinoma of the [renal pelvis]."]
- id: ureter
  code: C66.9
  name: ureter
  terms: [ureter, ureteral, ureteric]
  procedures: [ureterectomy]
  matches: ["Carcinoma of the [ureter]."]
- id: bladder
  code: C67.9
  name: bladder
  terms: [(urinary|) bladder, vesical, intravesical]
  procedures: [cystoprostatectomy, radical cystectomy, TURBT, TURB, TUR BT]
  matches: ["Carcinoma of the [urinary bladder]."]
- id: bladder:trigone
  code: C67.0
  name: trigone of bladder
  terms: [(bladder|vesical) trigone, trigone of (the|) bladder]
  parts: [trigone, trigonal]
  matches: ["Carcinoma of the [bladder trigone]."]
- id: bladder:dome
  code: C67.1
  name: dome of bladder
  terms: [bladder dome, dome of (the|) bladder]
  parts: [dome]
  matches: ["Carcinoma of the [bladder dome]."]
- id: bladder:lateral-wall
  code: C67.2
  name: lateral wall of bladder
  terms: [(lateral|left|right) bladder wall]
  parts: [(lateral|posterolateral|anterolateral|dorsolateral) (bladder|) wall,
    lateral (left|right) (side|wall), (left|right) (side|) wall]
  matches: ["Carcinoma of the [lateral bladder wall]."]
- id: bladder:anterior-wall
  code: C67.3
  name: anterior wall of bladder
  terms: [anterior bladder wall]
  parts: [anterior wall]
  matches: ["Carcinoma of the [anterior bladder wall]."]
- id: bladder:posterior-wall
  code: C67.4
  name: posterior wall of bladder
  terms: [posterior bladder wall]
  parts: [posterior wall]
  matches: ["Carcinoma of the [posterior bladder wall]."]
- id: bladder:neck
  code: C67.5
  name: bladder neck
  terms: [(bladder|vesical) neck, neck of (the|) (urinary|) bladder]
  matches: ["Carcinoma of the [bladder neck]."]
- id: bladder:ureteric-orifice
  code: C67.6
  name: ureteric orifice
  terms: [ureter(ic|al) (orifice|meatus), (ureterovesical|vesicoureteric) junction]
  matches: ["Carcinoma of the [ureteric orifice]."]
- id: bladder:urachus
  code: C67.7
  name: urachus
  terms: [urachus, urachal]
  matches: ["Carcinoma of the [urachus]."]
- id: bladder:overlapping
  code: C67.8
  name: overlapping parts of bladder
- id: urinary-tract
  code: C68.9
  name: urinary tract
  terms: [urinary (tract|system)]
  matches: ["Carcinoma of the [urinary tract]."]
  rejects: ["A [urinary tract] infection."]
- id: urethra
  code: C68.0
  name: urethra
  terms: [urethra, urethral, prostatic urethra, Cowper('s|) gland]
  procedures: [urethrectomy]
  matches: ["Carcinoma of the [urethra]."]
- id: paraurethral-gland
  code: C68.1
  name: paraurethral gland
  terms: [(paraurethral|Skene|Skene's) gland]
  matches: ["Carcinoma of the [paraurethral gland]."]
- id: urinary-tract:overlapping
  code: C68.8
  name: overlapping parts of urinary tract
