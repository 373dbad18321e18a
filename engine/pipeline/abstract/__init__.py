"""The rest of a registry abstract, once the primary is known: histology, grade, TNM, nodes, extent and cross-checks."""
