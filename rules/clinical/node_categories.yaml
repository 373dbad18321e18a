# The N categories that do not mean a positive lymph node.
node_categories:
- id: tumour-deposits
  why: N1c is tumour deposits, or satellites in the skin, with no positive node. In the breast it is positive nodes.
  sites: [C18, C19, C20, C44, C51, C60, C63.2, C80]
  without_nodes: [1c]
