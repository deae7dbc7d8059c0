from reportgen.evaluation.analysis import Analysis

ANALYSIS = Analysis(compute=lambda evaluation, inputs: None)
