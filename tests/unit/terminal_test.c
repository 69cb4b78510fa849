/* What lies between the terminal and the views: decoding, pacing, playing and the canvas. */
#include <string.h>

#include "base/utf8.h"
#include "gfx/text.h"
#include "shell/hangul.h"
#include "suite.h"
#include "term/escape_decoder.h"
#include "term/frame_pacer.h"
#include "ui/timeline/player.h"

TEST(bytes_decode_alike_however_they_are_split) {
  static const char bytes[] = "a\033[A\033OB\033[1;2C\033[6~\033[999z\033]11;rgb:0/0/"
                              "0\a\033[<0;5;7M\033[<0;5;7m\033[<32;6;7M\033[0n\033[200~q\003\033["
                              "A\033[201~ㅂ\033q\033\033[0n\033\033OD\033ㅂ\033";
  static const char expected[] =
      "61 110000 110001 110007 11000b click 4,6 drag 5,6 paste q\003\033[A 3142 1b 1b ";
  for (size_t piece = 1; piece < sizeof bytes; piece++) {
    Decoder decoder = {0};
    Buffer got = {0};
    for (size_t at = 0; at < sizeof bytes - 1; at += piece) {
      bool last = at + piece >= sizeof bytes - 1;
      Decoder_feed(&decoder, bytes + at, last ? sizeof bytes - 1 - at : piece);
      for (Event event; Decoder_next(&decoder, last, &event);) {
        if (event.kind == EVENT_KEY)
          Buffer_printf(&got, "%x ", event.key);
        else if (event.kind == EVENT_PASTE)
          Buffer_printf(&got, "paste %s ", event.text);
        else
          Buffer_printf(&got, "%s %d,%d ", event.kind == EVENT_CLICK ? "click" : "drag", event.x,
                        event.y);
      }
    }
    assert_string_equal(Buffer_text(&got), expected);
    assert_int_equal(decoder.status_reports, 2);
    Buffer_free(&got);
    Decoder_free(&decoder);
  }
}

TEST(hangul_gives_back_its_keys) {
  assert_string_equal(Hangul_keystrokes(U'ㅂ').keys, "q");
  assert_string_equal(Hangul_keystrokes(U'ㅣ').keys, "l");
  assert_string_equal(Hangul_keystrokes(U'왕').keys, "dhkd");
  assert_string_equal(Hangul_keystrokes(U'힣').keys, "glg");
  assert_string_equal(Hangul_keystrokes('q').keys, "");
}

TEST(frames_wait_for_a_terminal_that_falls_behind) {
  Pacer pacer = {0};
  assert_true(Pacer_sent(&pacer, 0, 100, false));
  Pacer_answered(&pacer, 1000);
  assert_true(Pacer_sent(&pacer, FRAME, FRAME, false));
  assert_int_equal(Pacer_ready_at(&pacer, false), 2 * FRAME);
  assert_true(Pacer_sent(&pacer, 2 * FRAME, 2 * FRAME, false));
  assert_true(Pacer_ready_at(&pacer, false) > SECOND && Pacer_ready_at(&pacer, true) == 0);
  Pacer_answered(&pacer, 3 * FRAME);
  assert_int_equal(Pacer_ready_at(&pacer, false), 3 * FRAME);
}

TEST(top_speed_plays_a_500x500_grid_in_about_five_seconds) {
  Player player = {0};
  Player_reset(&player, 36322185);
  assert_int_equal(Player_steps_a_second(&player), 1);
  Player_change_speed(&player, 99);
  Player_toggle(&player, 0);
  Micros now = 0;
  while (Player_advance(&player, now) != NEVER)
    now += FRAME;
  assert_in_range(now, 4500 * MILLISECOND, 5500 * MILLISECOND);
  assert_true(player.position == player.length && !player.playing);
}

TEST(hangul_spelled_letter_by_letter_is_drawn_as_syllables) {
  Canvas canvas = {0};
  Canvas_resize(&canvas, 3, 1);
  uint32_t syllable = U'가';
  for (uint32_t lead = 0x1100; lead <= 0x1112; lead++) {
    for (uint32_t vowel = 0x1161; vowel <= 0x1175; vowel++) {
      for (uint32_t tail = 0x11A7; tail <= 0x11C2; tail++) {
        char text[4 * UTF8_MAX_BYTES] = "";
        int length = Utf8_encode(lead, text);
        length += Utf8_encode(vowel, text + length);
        length += tail > 0x11A7 ? Utf8_encode(tail, text + length) : 0;
        text[length] = 'x';
        Text_left(&canvas, Canvas_area(&canvas), ROLE_PLAIN, text);
        assert_true(canvas.cells[0].code == syllable++ && canvas.cells[2].code == 'x');
      }
    }
  }
  assert_int_equal(syllable - 1, U'힣');
  Canvas_free(&canvas);
}

TEST(canvas_holds_only_whole_printable_characters) {
  Canvas canvas = {0};
  Canvas_resize(&canvas, 8, 1);
  Text_left(&canvas, Canvas_area(&canvas), ROLE_PLAIN, "\033\x9B가나다라");
  Canvas_put(&canvas, 3, 0, 'x', ROLE_PLAIN);
  static const uint32_t expected[] = {'?', '?', ' ', 'x', U'나', WIDE_TAIL, U'…', ' '};
  for (int x = 0; x < 8; x++)
    assert_int_equal(canvas.cells[x].code, expected[x]);
  assert_int_equal(Text_height("가나다 라마바", 6), 2);
  Canvas_free(&canvas);
}

SUITE(TERMINAL_SUITE, cmocka_unit_test(bytes_decode_alike_however_they_are_split),
      cmocka_unit_test(hangul_gives_back_its_keys),
      cmocka_unit_test(frames_wait_for_a_terminal_that_falls_behind),
      cmocka_unit_test(top_speed_plays_a_500x500_grid_in_about_five_seconds),
      cmocka_unit_test(hangul_spelled_letter_by_letter_is_drawn_as_syllables),
      cmocka_unit_test(canvas_holds_only_whole_printable_characters));
