"""FHIR's DiagnosticReport and DocumentReference in JSON: a resource, a bundle or NDJSON."""
