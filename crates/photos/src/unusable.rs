/// Why a file cannot be used as a photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unusable {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than 30 MB.")]
    TooLarge,
    #[error("The photo has too many pixels. A JPEG may have 120 megapixels, and 65,535 pixels on a side.")]
    TooManyPixels,
    #[error("The file is a video, not a photo.")]
    Video,
    #[error("The file is not an image.")]
    NotAnImage,
    #[error("This kind of image cannot be read. Save it as a JPEG or PNG.")]
    UnsupportedFormat,
    #[error("The file is cut off: it ends before the photo does.")]
    CutOff,
    #[error("The file is damaged.")]
    Damaged,
}
