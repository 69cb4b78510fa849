/* Contrast as WCAG 2 defines it, for every ink on every fill, in every palette. */
#include "gfx/theme.h"
#include "suite.h"
#include "unit/contrast.h"

TEST(every_ink_can_be_read_on_every_fill) {
  for (Palette palette = PALETTE_8; palette <= PALETTE_CONTRAST; palette++) {
    for (Backdrop backdrop = BACKDROP_UNKNOWN; backdrop <= BACKDROP_LIGHT; backdrop++) {
      Theme theme = {palette, backdrop};
      for (int role = ROLE_PLAIN; role < ROLE_COUNT; role++) {
        uint8_t paper = (uint8_t)role;
        if (paper > ROLE_PLAIN && paper < ROLE_FIRST_FILL)
          continue;
        /* Small text, and then the large letters that can stand on this paper. */
        for (uint8_t ink = ROLE_PLAIN; ink < ROLE_FIRST_FILL && paper < ROLE_LETTERING; ink++) {
          if (ink == ROLE_RULE && paper == ROLE_PLAIN)
            continue;
          Contrast_assert(theme, (Cell){'a', ink, paper, false});
          Contrast_assert(
              theme,
              (Cell){'a', (uint8_t)Role_lettering(paper == ROLE_PLAIN ? ink : paper), paper, true});
        }
      }
    }
  }
}

TEST(ramps_grow_steadily_and_neighbouring_tiles_differ) {
  static const Role ramps[] = {ROLE_HEAT, ROLE_UNREACHED, ROLE_FAR_SIDE};
  for (Backdrop backdrop = BACKDROP_DARK; backdrop <= BACKDROP_LIGHT; backdrop++) {
    Theme theme = {PALETTE_256, backdrop};
    for (int i = 0; i < LENGTH(ramps) * (HEAT_LEVELS - 1); i++) {
      uint8_t role = (uint8_t)((int)ramps[i / (HEAT_LEVELS - 1)] + i % (HEAT_LEVELS - 1));
      assert_true(Contrast_of(theme, (Cell){'a', role + 1, ROLE_PLAIN, true}) >=
                  Contrast_of(theme, (Cell){'a', role, ROLE_PLAIN, true}) - 0.15);
    }
    for (theme.palette = PALETTE_8; theme.palette <= PALETTE_CONTRAST; theme.palette++)
      for (int i = 0; i < TILE_COLOURS; i++)
        assert_int_not_equal(
            Theme_style(theme, (Cell){.paper = (uint8_t)(ROLE_TILE + i)}).background,
            Theme_style(theme, (Cell){.paper = (uint8_t)(ROLE_TILE + (i + 1) % TILE_COLOURS)})
                .background);
  }
}

TEST(ramp_shares_no_hue_with_a_piece_a_path_or_a_mark) {
  for (Backdrop backdrop = BACKDROP_DARK; backdrop <= BACKDROP_LIGHT; backdrop++) {
    for (int role = ROLE_PATH; role < ROLE_HEAT + HEAT_LEVELS; role++) {
      int rgb = Theme_rgb(
          Theme_style((Theme){PALETTE_256, backdrop}, (Cell){.paper = (uint8_t)role}).background);
      int red = rgb >> 16;
      bool is_cool = red <= (rgb >> 8 & 0xFF) && red < (rgb & 0xFF);
      assert_int_equal(is_cool, role >= ROLE_HEAT || role == ROLE_SEARCHED);
    }
  }
}

static double contrast_on(Theme theme, int shape, Role ground) {
  return Contrast_of(theme, (Cell){'a', (uint8_t)shape, (uint8_t)ground, true});
}

/* The first eight colours are the terminal's to choose, so nothing can be promised of them. */
TEST(shapes_and_lines_stand_out_from_their_ground) {
  for (int i = 0; i < 4; i++) {
    Theme theme = {i / 2 ? PALETTE_CONTRAST : PALETTE_256, i % 2 ? BACKDROP_LIGHT : BACKDROP_DARK};
    for (int role = ROLE_PATH; role < ROLE_HEAT; role++)
      if (role != ROLE_IN_BEST && role != ROLE_UNLIT &&
          (contrast_on(theme, role, ROLE_PLAIN) < 3 || contrast_on(theme, role, ROLE_CARD) < 3))
        fail_msg("%s is lost in theme %d", Role_name((Role)role).text, i);
    for (int role = ROLE_TILE; role < ROLE_TILE + TILE_COLOURS; role++)
      assert_true(contrast_on(theme, role, ROLE_PLAIN) >= 3);
    assert_true(contrast_on(theme, ROLE_BEST, ROLE_IN_BEST) >= 3);
    assert_true(Contrast_of(theme, (Cell){'-', ROLE_RULE, ROLE_PLAIN, false}) >= 3);
  }
}

TEST(what_moves_stands_out_more_than_any_value) {
  for (int i = 0; i < 4; i++) {
    Theme theme = {i / 2 ? PALETTE_CONTRAST : PALETTE_256, i % 2 ? BACKDROP_LIGHT : BACKDROP_DARK};
    for (int role = ROLE_HEAT; role < ROLE_TRAIL; role++)
      if (contrast_on(theme, role, ROLE_PLAIN) >= contrast_on(theme, ROLE_PATH, ROLE_PLAIN))
        fail_msg("%s outshines the path in theme %d", Role_name((Role)role).text, i);
    for (int role = ROLE_PATH; role <= ROLE_START; role++)
      assert_true(contrast_on(theme, role, ROLE_PLAIN) <=
                  contrast_on(theme, ROLE_PATH_HEAD, ROLE_PLAIN));
  }
}

SUITE(THEME_SUITE, cmocka_unit_test(every_ink_can_be_read_on_every_fill),
      cmocka_unit_test(ramps_grow_steadily_and_neighbouring_tiles_differ),
      cmocka_unit_test(shapes_and_lines_stand_out_from_their_ground),
      cmocka_unit_test(what_moves_stands_out_more_than_any_value),
      cmocka_unit_test(ramp_shares_no_hue_with_a_piece_a_path_or_a_mark));
