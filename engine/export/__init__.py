"""Saved records as an mCODE FHIR bundle, NAACCR XML or OMOP's NOTE_NLP table. docs/export.md gives the mapping."""

from engine.export.cases import Tally, read_records
from engine.export.mcode import write_mcode
from engine.export.naaccr import write_naaccr
from engine.export.omop import write_omop

__all__ = ["Tally", "read_records", "write_mcode", "write_naaccr", "write_omop"]
