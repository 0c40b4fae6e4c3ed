# A place that a command may mean: one spot of a heat map.

# Its x and y, in metres, in the world state's frame.
float64[2] xy
# The networks' probability of it, before calibration.
float64 probability
# The step of the command that it belongs to, from 0.
uint32 step
