// The fields that a reviewer can change. `source` is the record's name for one, where that differs. A field is of the
// primary tumour unless it says what else it `needs`.

const always = () => null;
const aSite = ({ site }) => (site ? null : "Choose a primary site first (S).");
const aSuspicion = ({ finding }) => (finding === "suspected" ? null : "Set the finding to suspected first (F).");

function aPairedSite(answer) {
  return (
    aSite(answer) ?? (siteFacts(answer.site).paired || answer.side ? null : `${siteName(answer.site)} has no side.`)
  );
}

const choice = (title, key) => ({ title, options: choiceOptions(key), hint: "Type or choose a value" });

const FIELDS = {
  finding: { title: "Finding", key: "F", options: findingOptions, needs: always, hint: "Type or choose a finding" },
  site: { title: "Primary site", key: "S", options: siteOptions, needs: always, hint: "Type a site or an ICD-O code" },
  side: { title: "Side", key: "L", options: sideOptions, needs: aPairedSite, hint: "Type or choose a side" },
  size: { title: "Size", key: "D", options: sizeOptions, hint: "Type a size, such as 3.2 cm" },
  spread: { title: "Metastases", key: "M", options: spreadOptions, hint: "Type a site to add it" },
  suspected: {
    title: "Suspected site",
    source: "suspected_site",
    options: suspectedOptions,
    needs: aSuspicion,
    hint: "Type a site",
  },
  histology: { title: "Histology", key: "H", options: histologyOptions, hint: "Type a name or a code, such as 8140/3" },
  grade: { title: "Grade", key: "G", options: gradeOptions, hint: "Type a grade, such as 2 or 3+4" },
  tnm: { title: "TNM", key: "T", options: tnmOptions, hint: "Type categories, such as pT2 pN1a" },
  nodes: { title: "Nodes", key: "N", options: nodeOptions, hint: "Type positive and examined, such as 2/14" },
  stage_group: { title: "Stage group", options: stageOptions, hint: "Type a stage, such as IIIA" },
  biomarkers: { title: "Biomarkers", key: "B", options: markerOptions, hint: "Type a result, such as ER positive 95%" },
  margins: { title: "Margins", options: marginOptions, hint: "Type positive, or negative 2 mm" },
  lymphovascular_invasion: choice("Lymphovascular invasion", "lymphovascular_invasion"),
  perineural_invasion: choice("Perineural invasion", "perineural_invasion"),
  breslow: { title: "Breslow thickness", options: breslowOptions, hint: "Type a thickness, such as 1.2 mm" },
  procedure: { ...choice("Procedure", "procedure"), needs: always },
  response: choice("Response", "response"),
  lesions: {
    title: "Lesions",
    key: "I",
    options: lesionOptions,
    needs: always,
    hint: "Type one: liver 23 mm, was 18 mm, malignant",
  },
  others: { title: "Other primaries", source: "other_primaries", options: otherOptions, hint: "Type a site to add it" },
  benign: {
    title: "Non-malignant tumour",
    options: benignOptions,
    needs: always,
    hint: "Type its histology, then its site or size",
  },
  reportable: { title: "Reportable", options: reportableOptions, needs: always, hint: "Type yes or no" },
};

/** Why a field cannot be changed yet, if it cannot. */
const obstacle = (answer, field) => (FIELDS[field].needs ?? aSite)(answer);

/** The picker's list of the fields themselves. */
const ANY_FIELD = {
  title: "Change",
  hint: "Type or choose a field",
  options({ answer, query }) {
    const open = Object.keys(FIELDS).filter((field) => !obstacle(answer, field));
    const options = open.map((field) => ({ name: FIELDS[field].title, note: FIELDS[field].key, field }));
    return fitting(options, query);
  },
};
