# A rectangle on the table, whose sides follow the frame's axes.

# Its lowest and highest x, in metres.
float64[2] x
# Its lowest and highest y, in metres.
float64[2] y
