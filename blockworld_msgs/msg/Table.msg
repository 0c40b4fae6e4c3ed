# The work area. A block is always put wholly inside it.

# Its lowest and highest x, in metres.
float64[2] x
# Its lowest and highest y, in metres.
float64[2] y
# The height of the table top, in metres.
float64 z
