# The usual names of a table's columns, in lower case with no spaces or underscores. Each role lists groups of names,
# from the most to the least telling.
roles:
  # The whole report.
  text:
  - text
  - reporttext notetext documenttext fulltext resulttext textreport pathtext pathreporttext pathologyreporttext
  - radiologyreporttext pathologytext clinicaltext freetext rawtext reporttxt notetxt reportbody notebody
  - report pathologyreport pathreport radiologyreport transcription
  # The whole report, unless the table has columns for its sections.
  loose_text: [note body content]
  id:
  - id
  - reportid noteid documentid docid reportno reportnumber
  - accession accessionnumber accessionno accessionid
  - recordid rowid caseid filename
  patient:
  - patientid
  - mrn patid personid subjectid patientmrn medicalrecordnumber
  - patient
  - patmrnid patmrn medicalrecordno
  - patientnumber patientno ptid
  - nhsnumber nhsno
  - hospitalnumber hospitalno
  date: [reportdate, notedate documentdate resultdate chartdate, date]
  # Who issued the patient's id. Only the first group says so; the others say where the patient was seen.
  facility:
  - assigningauthority patientauthority idauthority mrnauthority idsystem mrnsystem assigningfacility
  - facility facilityid facilitycode facilityname sendingfacility reportingfacility
  - hospital hospitalid hospitalcode hospitalname institution institutionid institutionname siteid studysite
  birth: [dob birthdate dateofbirth patientdob birthdttm]
  accession: [accession accessionnumber accessionno accessionid accessionnum]
  status: [resultstatus reportstatus notestatus documentstatus docstatus obr25, labstatus radiologystatus, status]
  # The number of a row within its report.
  line:
  - noteline textline reportline notelineno notelinenum notelinenumber narrativeline resultline
  - line lineno linenum linenumber linenbr lineseq lineid
  - seq seqno seqnum sequence sequenceno sequencenumber segment segmentno segmentnumber chunk chunkid chunkno chunkindex
  - chunknumber part partno partnumber page pageno pagenumber setid
  # What a row holds, in a table with a row for each section.
  section: [section sectionname sectiontitle sectionheading sectiontype componentname texttype]
  # A number that rises each time that a report is saved again. The first two are Epic Clarity's.
  revision: [contactdatereal, notecsnid, contactnum contactnumber, version versionno versionnumber revision]

# Names that add nothing to those of a role, as in Clarity's NOTE_STATUS_C_NAME.
suffixes: [cname]

# In a table of lines, these name the report, and a plain id may name the line.
line_report_ids: [
  noteid, orderprocid, orderid, reportid, documentid, docid, notecsnid, resultid, accession, accessionnumber, accessionno,
  specimenid, caseid,
]
# A table with one of these and a line column numbers each report's lines from the start. Another may number its rows.
numbered_from_one: [noteid, orderprocid, notecsnid, noteline, textline, reportline]
# These patient ids are the same at every facility of a database.
shared_patient_ids: [patid, personid, nhsnumber, nhsno]

# The columns of a report's sections, by their headings in the order of reading. A name may have any of `before` in
# front, and any of `after` or a number behind.
before: [final, note, order, path, pathologic, pathological, pathology, rad, radiology, report, result, text]
after: [report, section, text, txt]
sections:
  "": [narrative]
  Clinical history: [clinicalhistory, clinicalinformation, clinicalinfo, clinicaldetails, clinicalindication]
  Specimen: [natureofspecimen, natureofspecimens, specimensreceived, specimenreceived, specimensubmitted]
  Gross description: [gross, grossdescription, grossdesc, grosspathology, grossexamination, macroscopic, macroscopy,
    macroscopicdescription, macro]
  Microscopic description: [microscopic, microscopicdescription, microscopicdesc, microscopicexamination, microscopy,
    micro, microdescription]
  Findings: [findings]
  Final diagnosis: [finaldiagnosis, finaldiagnoses, finaldx, pathologicdiagnosis, pathologicaldiagnosis,
    pathologydiagnosis, pathdiagnosis, microscopicdiagnosis, formaldx, diagnosistext, interpretation]
  Impression: [impression, impressions, conclusion, conclusions, assessmentandplan, assessmentplan]
  Synoptic report: [synoptic, synopticdata, synopticsummary, capchecklist]
  Comment: [diagnosiscomment, diagnosticcomment, commenttext, pathologistcomment]
  Addendum: [addendum, addenda, addendums, addendumdiagnosis, addendumcomment, amendment, supplementary, supplemental,
    suppreports, suppreportsaddenda]
# These may just as well hold a label, a code or an abstractor's remark. They are read only along with other sections,
# and never beside a column for the whole report.
possible_sections:
  Clinical history: [history, indication, indications, reasonforexam, clinicaldiagnosis, hpi]
  Specimen: [specimen, specimens]
  Final diagnosis: [diagnosis, diagnoses, dx]
  Impression: [assessment, summary]
  Comment: [comment, comments, note, notes]
  "": [body, content, results, description]
# Sections that do not hold the result, so that nothing is said when one is left unread.
background: ["", Clinical history, Specimen]

# A message shows a name with one of these words in it. Any other may be a patient's cell in a table with no header.
header_words: [code, column, date, id, key, kind, label, name, num, number, sex, text, title, txt]
