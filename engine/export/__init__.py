"""Saved records as an mCODE FHIR bundle or NAACCR XML. docs/export.md gives the mapping."""

from engine.export.cases import Tally, read_records
from engine.export.mcode import write_mcode
from engine.export.naaccr import write_naaccr

__all__ = ["Tally", "read_records", "write_mcode", "write_naaccr"]
