/* The message line and the buttons, under every screen. */
#ifndef TENGEN_UI_WIDGETS_FOOTER_H
#define TENGEN_UI_WIDGETS_FOOTER_H

#include "ui/widgets/canvas.h"

/* A message that needs more rows than it has grows upward, over the body. */
void footer_draw_message(Canvas *canvas, Rect rect, Style style, const char *text, bool keep_end);

/* Buttons that do not all fit come in pages. After the last one, the canvas's page goes back to 0.
 */
void footer_draw_buttons(Canvas *canvas, Rect rect, const Contexts *contexts);

#endif
