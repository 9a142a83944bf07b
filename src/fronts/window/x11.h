// What SDL leaves undone on X11. Where there is no X server, these do nothing.
#pragma once

// Pixels to a point, as the desktop asks through Xft.dpi, or 1.
float x11_zoom(void);

// Call it before SDL starts. SDL wakes its loop by a message on a second
// connection, which may arrive after the window has gone; Xlib would then end the
// process, before the game had been saved.
void x11_ignore_errors(void);
