finding:
  clustered_items: >-
    The {n} items fall into {clusters} {clusters|group (cluster)|groups (clusters)} by {column}. Those of one group
    tend to be alike, and the intervals allow for that.

tag:
  clustered_items: clustered items

clusters:
  heading: Clusters
  lead: "Items with the same {column} tend to be judged alike, so {n|this item|these # items} in {clusters} {clusters|cluster|clusters} may tell less than as many separate ones. A design effect of 2 means that two items tell as much as one independent item. More clusters narrow the intervals far more than more items in each."
  design_effect: Design effect
  worth: Worth in independent items
  unknown: unknown
  note: >-
    At 0% or 100%, the sample cannot show the design effect, so each cluster is taken to be worth about one item. The
    intervals are wider still, as they allow for one more cluster that goes wholly the other way.
  basis: Related items

methods:
  clusters: >-
    The design effect is Rao and Scott's. Tests that assume independent items divide their counts by it. Metrics with
    no method for clusters have no interval.
