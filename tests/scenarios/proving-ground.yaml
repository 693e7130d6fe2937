# The scenarios use the first straight, between the edges y = -8 and y = 8.
kind: circuit
name: Proving Ground
width: 16
smooth: false
points: [[-150, 0], [150, 0], [150, 80], [-150, 80]]
start: 70
