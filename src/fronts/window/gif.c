#include "window/gif.h"

#include "film/film.h"
#include "window/picture.h"

#include <gif_lib.h>

static int take_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    text_append(gif->UserData, (const char *)bytes, (size_t)size);
    return size;
}

static bool put_start(GifFileType *gif, Point size, const uint32_t *colours) {
    GifColorType inks[INK_COUNT];
    for (int i = 0; i < INK_COUNT; i++)
        inks[i] = (GifColorType){colours[i] >> 16 & 255, colours[i] >> 8 & 255, colours[i] & 255};
    ColorMapObject map = {.ColorCount = INK_COUNT, .BitsPerPixel = 8, .Colors = inks};
    EGifSetGifVersion(gif, true);
    // The extension says to loop for ever.
    return EGifPutScreenDesc(gif, size.x, size.y, 8, INK_NONE, &map) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif, 3, (char[]){1, 0, 0}) && EGifPutExtensionTrailer(gif);
}

static bool put_image(GifFileType *gif, const FilmImage *image) {
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, image->delay_cs, INK_NONE};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
           EGifPutImageDesc(gif, image->x, image->y, image->width, image->height, false, NULL) &&
           EGifPutLine(gif, (GifPixelType *)image->pixels, image->width * image->height);
}

static bool shoot(Text *file, Film *film, Fonts *fonts) {
    int fault;
    file->length = 0;
    GifFileType *gif = EGifOpen(file, take_bytes, &fault);
    Picture picture = {0};
    bool is_sound = gif != NULL;
    for (const Frame *frame; is_sound && (frame = film_next(film)) != NULL;) {
        is_sound = picture_paint(&picture, frame, film_size(film), fonts);
        const FilmImage *image = is_sound ? film_take(film, picture.pixels->pixels) : NULL;
        if (image)
            is_sound = (file->length > 0 || put_start(gif, film_size(film), image->colours)) &&
                       put_image(gif, image);
    }
    picture_release(&picture);
    return gif && EGifCloseFile(gif, &fault) && is_sound;
}

bool gif_draw(Text *file, const Replay *replay, LookId look, Outfit outfit, Error *error) {
    Fonts *fonts = fonts_open(error);
    if (!fonts)
        return false;
    Film *film = film_create(replay, look, outfit, fonts_measure, fonts);
    bool is_sound;
    do
        is_sound = shoot(file, film, fonts);
    while (is_sound && film_retakes(film, file->length));
    film_destroy(film);
    fonts_close(fonts);
    return is_sound || fail(error, "there is not enough memory to draw the GIF");
}
