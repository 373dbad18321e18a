# The N categories that do not mean a positive lymph node.
node_categories:
- id: tumour-deposits
  why: N1c is tumour deposits, or satellites in the skin, with no positive node.
  without_nodes: [1c]
