# CI fails below these. They stand a few reports under the figures in docs/figures.md, so that retraining alone passes.
pathology:
  joint: {f1: 0.94}
  site: {accuracy: 0.95}
  size: {f1: 0.92}
  metastases: {f1: 0.91}
  laterality: {accuracy: 0.955}
  subsite: {accuracy: 0.87}
  unflagged_share: {accuracy: 0.65}
  unflagged_right: {accuracy: 0.935}
  registry_site: {accuracy: 0.93}
  registry_histology: {accuracy: 0.755}
  registry_laterality: {accuracy: 0.825}
  registry_nodes_positive: {accuracy: 0.83}
  registry_t: {precision: 0.95, recall: 0.66}
  registry_n: {precision: 0.95, recall: 0.60}
narratives:
  joint: {f1: 0.86}
  site: {accuracy: 0.875}
  size: {f1: 0.78}
  metastases: {f1: 0.84}
  unflagged_right: {accuracy: 0.92}
feed:
  joint: {f1: 0.92}
  case: {f1: 0.96}
  cancers_right: {accuracy: 0.86}
  cancers_unflagged_right: {accuracy: 0.93}
  cases_noticed: {accuracy: 0.96}
  others_left_alone: {accuracy: 0.984}
  lesions: {f1: 0.77}
  lesion_nature: {accuracy: 0.73}
modern:
  joint: {f1: 0.95}
  case: {f1: 0.965}
  cancers_right: {accuracy: 0.81}
  others_left_alone: {accuracy: 0.89}
  lesions: {f1: 0.89}
  biomarkers: {f1: 0.94}
  histology: {accuracy: 0.92}
hard_cases:
  all_three: {accuracy: 1}
traps:
  all_three: {accuracy: 0.91}
benign:
  site: {accuracy: 0.88}
