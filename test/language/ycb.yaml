# Class names of the YCB object set (Calli et al. 2015), with one entry for each lettered series.
[
  001_chips_can, 002_master_chef_can, 003_cracker_box, 004_sugar_box, 005_tomato_soup_can,
  006_mustard_bottle, 007_tuna_fish_can, 008_pudding_box, 009_gelatin_box, 010_potted_meat_can,
  011_banana, 012_strawberry, 013_apple, 014_lemon, 015_peach, 016_pear, 017_orange, 018_plum,
  019_pitcher_base, 021_bleach_cleanser, 022_windex_bottle, 023_wine_glass, 024_bowl, 025_mug,
  026_sponge, 027_skillet, 028_skillet_lid, 029_plate, 030_fork, 031_spoon, 032_knife, 033_spatula,
  035_power_drill, 036_wood_block, 037_scissors, 038_padlock, 039_key, 040_large_marker,
  041_small_marker, 042_adjustable_wrench, 043_phillips_screwdriver, 044_flat_screwdriver,
  046_plastic_bolt, 047_plastic_nut, 048_hammer, 049_small_clamp, 050_medium_clamp, 051_large_clamp,
  052_extra_large_clamp, 053_mini_soccer_ball, 054_softball, 055_baseball, 056_tennis_ball,
  057_racquetball, 058_golf_ball, 059_chain, 061_foam_brick, 062_dice, 063-a_marbles, 065-a_cups,
  070-a_colored_wood_blocks, 071_nine_hole_peg_test, 072-a_toy_airplane, 073-a_lego_duplo,
  076_timer, 077_rubiks_cube,
]
