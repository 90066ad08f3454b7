things: |
  table
  coffee table < table
  chair
  armchair < chair
  sofa, couch
  mug ~ cup
  cup
  TV, television
  TV stand
  monitor = cpuscreen
  countertop, counter
  basketball < ball
  ball
  fridge, refrigerator
  scissors
  bread
  knife
