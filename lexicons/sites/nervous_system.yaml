# Names of the brain, spinal cord, meninges and nerves.
sites:
- id: brain
  code: C71.9
  name: brain
  terms: [brain, cerebral, intracerebral, intracranial, intra axial, encephalic, suprasellar,
    posterior (cranial|) fossa, (gray|grey) and white matter]
  procedures: [craniotomy]
  matches: ["Glioma of the [brain]."]
  rejects: ["An old [cerebral] infarct."]
- id: brain:cerebrum
  code: C71.0
  name: cerebrum
  terms: [cerebrum, cerebral (hemisphere|cortex), supratentorial, thalamus, thalamic, thalami, hypothalamus,
    hypothalamic, basal ganglia, insula, insular (cortex|lobe), putamen, internal capsule, caudate nucleus,
    centrum semiovale, corona radiata]
  parts: [insular]
  matches: ["Glioma of the [cerebrum]."]
- id: brain:frontal
  code: C71.1
  name: frontal lobe
  terms: [frontal (lobe|pole|cortex|gyrus), precentral gyrus]
  procedures: [frontal (lobectomy|craniotomy)]
  parts: [frontal, bifrontal]
  matches: ["Glioma of the [frontal lobe]."]
- id: brain:temporal
  code: C71.2
  name: temporal lobe
  terms: [temporal (lobe|pole|cortex|gyrus), hippocampus, hippocampal, amygdala, uncus]
  procedures: [temporal (lobectomy|craniotomy)]
  parts: [temporal]
  matches: ["Glioma of the [temporal lobe]."]
- id: brain:parietal
  code: C71.3
  name: parietal lobe
  terms: [parietal (lobe|cortex|lobule), postcentral gyrus]
  procedures: [parietal craniotomy]
  parts: [parietal]
  matches: ["Glioma of the [parietal lobe]."]
- id: brain:occipital
  code: C71.4
  name: occipital lobe
  terms: [occipital (lobe|pole|cortex)]
  procedures: [occipital craniotomy]
  parts: [occipital]
  matches: ["Glioma of the [occipital lobe]."]
- id: brain:ventricle
  code: C71.5
  name: cerebral ventricle
  terms: [(lateral|third|cerebral) ventricle, choroid plexus]
  parts: [intraventricular]
  matches: ["Glioma of the [lateral ventricle]."]
- id: brain:cerebellum
  code: C71.6
  name: cerebellum
  terms: [cerebellum, cerebellar (tonsil|hemisphere|), vermis, cerebellopontine angle]
  matches: ["Glioma of the [cerebellum]."]
- id: brain:stem
  code: C71.7
  name: brain stem
  terms: [brain stem, brainstem, pons, pontine, midbrain, mesencephalon, medulla oblongata, fourth ventricle,
    infratentorial, cerebral peduncle]
  matches: ["Glioma of the [brain stem]."]
- id: brain:overlapping
  code: C71.8
  name: overlapping parts of brain
  terms: [corpus callosum, (fronto|temporo|parieto|occipito)(frontal|temporal|parietal|occipital) lobe]
  parts: [(fronto|temporo|parieto|occipito)(| )(frontal|temporal|parietal|occipital)]
  matches: ["Glioma of the [corpus callosum]."]
- id: meninges
  code: C70.9
  name: meninges
  terms: [meninges, meningeal, lepto(meninges|meningeal), pachymeningeal, dura (mater|), dural, arachnoid,
    (cerebro|)spinal fluid, CSF]
  matches: ["Tumour of the [meninges]."]
- id: meninges:cerebral
  code: C70.0
  name: cerebral meninges
  terms: [(cerebral|cranial) (meninges|dura), falx (cerebri|), parafalcine, tentorium, tentorial]
  matches: ["Tumour of the [cerebral meninges]."]
- id: meninges:spinal
  code: C70.1
  name: spinal meninges
  terms: [spinal (meninges|dura), intradural extramedullary, thecal sac]
  matches: ["Tumour of the [spinal meninges]."]
- id: nervous-system
  code: C72.9
  name: central nervous system
  terms: [central nervous system, CNS]
  matches: ["Tumour of the [central nervous system]."]
- id: epidural-space
  code: C72.9
  name: epidural space
  terms: [epidural (space|), extradural]
  matches: ["Tumour of the [epidural space]."]
- id: spinal-cord
  code: C72.0
  name: spinal cord
  terms: [(cervical|thoracic|lumbar|) spinal cord, (cervical|thoracic|lumbar) cord, conus medullaris, filum terminale]
  matches: ["Tumour of the [cervical spinal cord]."]
- id: cauda-equina
  code: C72.1
  name: cauda equina
  terms: [cauda equina]
  matches: ["Tumour of the [cauda equina]."]
- id: olfactory-nerve
  code: C72.2
  name: olfactory nerve
  terms: [olfactory (nerve|bulb)]
  matches: ["Tumour of the [olfactory nerve]."]
- id: optic-nerve
  code: C72.3
  name: optic nerve
  terms: [optic (nerve|chiasm|chiasma|tract|pathway)]
  matches: ["Tumour of the [optic nerve]."]
- id: acoustic-nerve
  code: C72.4
  name: acoustic nerve
  terms: [(acoustic|vestibular|vestibulocochlear) nerve]
  matches: ["Tumour of the [acoustic nerve]."]
- id: cranial-nerve
  code: C72.5
  name: cranial nerve
  terms: [(trigeminal|oculomotor|trochlear|abducens|glossopharyngeal) nerve]
  matches: ["Tumour of the [trigeminal nerve]."]
- id: nervous-system:overlapping
  code: C72.8
  name: overlapping parts of central nervous system
- id: nerves
  code: C47.9
  name: peripheral nerve
  terms: [peripheral nerve, autonomic nervous system, sympathetic (chain|ganglion|ganglia|trunk)]
  matches: ["Sarcoma of the [peripheral nerve]."]
- id: nerves:head-neck
  code: C47.0
  name: nerves of head and neck
  terms: [cervical plexus, cervical sympathetic chain]
  parts: [neck, head, face]
  matches: ["Sarcoma of the [cervical plexus]."]
- id: nerves:upper-limb
  code: C47.1
  name: nerves of upper limb
  terms: [brachial plexus, (median|ulnar|radial) nerve]
  parts: [arm, forearm, shoulder, hand, upper (limb|extremity)]
  matches: ["Sarcoma of the [brachial plexus]."]
- id: nerves:lower-limb
  code: C47.2
  name: nerves of lower limb
  terms: [(sciatic|femoral|tibial|peroneal) nerve]
  parts: [thigh, leg, calf, foot, lower (limb|extremity)]
  matches: ["Sarcoma of the [sciatic nerve]."]
- id: nerves:thorax
  code: C47.3
  name: nerves of thorax
  terms: [intercostal nerve]
  parts: [chest (wall|), thorax, axilla]
  matches: ["Sarcoma of the [intercostal nerve]."]
- id: nerves:abdomen
  code: C47.4
  name: nerves of abdomen
  terms: [coeliac (plexus|ganglion)]
  parts: [abdomen, abdominal wall]
  matches: ["Sarcoma of the [coeliac plexus]."]
- id: nerves:pelvis
  code: C47.5
  name: nerves of pelvis
  terms: [(lumbo|)sacral plexus]
  parts: [pelvis, buttock, groin]
  matches: ["Sarcoma of the [lumbosacral plexus]."]
- id: nerves:trunk
  code: C47.6
  name: nerves of trunk
  terms: [lumbar plexus]
  parts: [back, trunk, flank]
  matches: ["Sarcoma of the [lumbar plexus]."]
- id: nerves:overlapping
  code: C47.8
  name: overlapping peripheral nerves
