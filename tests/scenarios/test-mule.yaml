# 2.5 by 1 units. Top speed 11, 4 body points, and a cannon that is best at 8.
kind: car
name: Test Mule
parts: [wing, headlights, exhaust, {part: cannon, range: -2}, side-plates, doors]
