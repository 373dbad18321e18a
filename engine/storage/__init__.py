"""How models are stored, and what they may hold."""

from engine.storage.models import (
    SHIPPED_MODELS,
    Stored,
    fingerprint_of,
    load_model,
    load_valid,
    load_versioned,
    save_model,
)

__all__ = ["SHIPPED_MODELS", "Stored", "fingerprint_of", "load_model", "load_valid", "load_versioned", "save_model"]
