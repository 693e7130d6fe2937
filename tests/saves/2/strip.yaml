format: 2
kind: strip
name: Ruler
author: Zoë
length: 4
lanes: 2
