kind: car
name: Runabout
color: "#f2cd37"
parts: [spoiler, cylinders, doors, windshield, side-plates]
