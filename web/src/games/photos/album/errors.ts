import { texts } from "../../../i18n";
import type { PhotoError } from "../../../wire/problem";

export const uploadErrors = texts<Record<PhotoError, string>>({
  en: {
    photo_empty: "The file is empty.",
    photo_too_large: "The file is larger than 30 MB.",
    photo_too_many_pixels: "The photo has too many pixels. A JPEG may have 120 megapixels.",
    photo_is_video: "That is a video, not a photo.",
    not_an_image: "That is not an image.",
    photo_format_unsupported: "This kind of image cannot be read. Save it as a JPEG or PNG.",
    photo_cut_off: "The file is cut off. Perhaps it has not been downloaded completely.",
    photo_damaged: "The file is damaged.",
    room_photos_full: "This room cannot hold more photos.",
    server_photos_full: "The server has no space for more photos just now.",
  },
  de: {
    photo_empty: "Die Datei ist leer.",
    photo_too_large: "Die Datei ist größer als 30 MB.",
    photo_too_many_pixels: "Das Foto hat zu viele Pixel. Ein JPEG darf 120 Megapixel haben.",
    photo_is_video: "Das ist ein Video, kein Foto.",
    not_an_image: "Das ist kein Bild.",
    photo_format_unsupported: "Dieses Bildformat ist nicht lesbar. Speichere es als JPEG oder PNG.",
    photo_cut_off: "Die Datei ist abgeschnitten. Vielleicht wurde sie nicht ganz heruntergeladen.",
    photo_damaged: "Die Datei ist beschädigt.",
    room_photos_full: "In diesen Raum passen keine Fotos mehr.",
    server_photos_full: "Der Server hat gerade keinen Platz für weitere Fotos.",
  },
  nl: {
    photo_empty: "Het bestand is leeg.",
    photo_too_large: "Het bestand is groter dan 30 MB.",
    photo_too_many_pixels: "De foto heeft te veel pixels. Een JPEG mag 120 megapixel hebben.",
    photo_is_video: "Dat is een video, geen foto.",
    not_an_image: "Dat is geen afbeelding.",
    photo_format_unsupported: "Dit soort afbeelding is niet leesbaar. Sla hem op als JPEG of PNG.",
    photo_cut_off: "Het bestand is afgebroken. Misschien is het niet helemaal gedownload.",
    photo_damaged: "Het bestand is beschadigd.",
    room_photos_full: "Er passen geen foto’s meer in deze kamer.",
    server_photos_full: "De server heeft nu geen ruimte voor meer foto’s.",
  },
});
