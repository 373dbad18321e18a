"""The engine's components, in the order in which they run."""

from engine.pipeline.assertion.certainty import CertaintyReader
from engine.pipeline.assertion.context import Context
from engine.pipeline.assertion.senses import Senses
from engine.pipeline.component import Component
from engine.pipeline.fields.biomarkers.component import Biomarkers
from engine.pipeline.fields.breslow import BreslowReader
from engine.pipeline.fields.events.component import Events
from engine.pipeline.fields.extent import Extents
from engine.pipeline.fields.grade import GradeChooser
from engine.pipeline.fields.histology.choice import HistologyChooser
from engine.pipeline.fields.invasion import LymphovascularInvasion, PerineuralInvasion
from engine.pipeline.fields.lesions.component import Lesions
from engine.pipeline.fields.margins.component import MarginChooser
from engine.pipeline.fields.metastases import Metastases
from engine.pipeline.fields.nodes.totals import NodeTotals
from engine.pipeline.fields.primary import PrimaryTumour
from engine.pipeline.fields.procedure import ProcedureChooser
from engine.pipeline.fields.reportability import Reportability
from engine.pipeline.fields.response import Responses
from engine.pipeline.fields.stage_group import StageGroupChooser
from engine.pipeline.fields.tnm import TnmChooser
from engine.pipeline.fields.tumour_scope import TumourScope
from engine.pipeline.ner.measurements import MeasurementFinder
from engine.pipeline.ner.node_counts import NodeCountFinder
from engine.pipeline.ner.specimens import SpecimenFinder
from engine.pipeline.ner.terms import TermFinder
from engine.pipeline.ner.tnm_categories import TnmFinder
from engine.pipeline.output.confidence import Confidence
from engine.pipeline.output.cross_checks import CrossChecks
from engine.pipeline.output.doc_writer import DocWriter
from engine.pipeline.preprocess.layout.component import Layout
from engine.pipeline.preprocess.normalizer import Normalizer
from engine.pipeline.preprocess.sectionizer import Sectionizer
from engine.pipeline.preprocess.sentencizer import Sentencizer
from engine.pipeline.preprocess.zones import Zones
from engine.pipeline.ranking.ranker import Ranker
from engine.pipeline.ranking.second_reader.component import SecondReader
from engine.pipeline.ranking.size.pairing import Pairer
from engine.pipeline.relations.site.linker import SiteLinker
from engine.pipeline.relations.size.roles import SizeRoles
from engine.pipeline.structure.report_kind import ReportClassifier

PROPOSING: tuple[type[Component], ...] = (
    Layout, Normalizer, Sentencizer, Sectionizer, Zones,
    TermFinder, MeasurementFinder, TnmFinder, SpecimenFinder, NodeCountFinder,
    ReportClassifier,
    Context, Senses, CertaintyReader,
    SizeRoles, SiteLinker,
    Pairer,
)  # fmt: skip
"""The components that annotate a report, a line to a folder."""
DECIDING: tuple[type[Component], ...] = (
    SecondReader,
    Ranker,
    PrimaryTumour, Metastases, Lesions, Responses,
    TumourScope, HistologyChooser, GradeChooser, TnmChooser, NodeTotals,
    StageGroupChooser, Biomarkers, MarginChooser, LymphovascularInvasion, PerineuralInvasion, BreslowReader,
    ProcedureChooser, Extents, Reportability, Events,
    CrossChecks, Confidence, DocWriter,
)  # fmt: skip
"""Those that make its record."""
COMPONENTS = {component.factory: component for component in (*PROPOSING, *DECIDING)}
