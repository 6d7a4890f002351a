"""What each step outside the kernels is charged, in nanoseconds as timed on a fast desktop.

A budget is spent by these and not by the time of day, so a seeded search is repeatable. They need
be only roughly right, but changing one changes the fill that a seed gives.
"""

from solver._model.clock import Cost

# For each word
LISTING = Cost(200_000, 20)  # the entries that a changed problem allows
SIFTING = Cost(each=40)  # out those that do not fit, or are flawed
APPRAISING = Cost(each=30)
SHORTLISTING = Cost(each=60)  # the most appealing
INDEXING = Cost(each=30)
SAMPLING = Cost(300_000, 20)
LAYING_OUT = Cost(200_000, 40)  # a sample, for a walk
PRICING = Cost(100_000, 15)  # one Newton step
ROOTING = Cost(each=25_000)  # asking the caller for an answer's roots
BOUNDING = Cost(each=100)  # each letter's least and most uses

# For each answer of each fill found
VALUING = Cost(200_000, 200)
ASSEMBLING = Cost(each=20)  # from the words kept and the words changed

REOPENING = Cost(200_000, 600)  # for each choice of slots
COLLECTING = Cost(30_000, 150)  # for each completion from a slice of the exhaustive search
BATCHING = Cost(400_000, 500)  # for each candidate to be tried, and taking in the results
STARTING_A_WALK = Cost(100_000)
RESUMING_A_WALK = Cost(10_000)
