mod formats;

use std::io::Cursor;

use collex_pictures::{Landmarks, PictureError, PictureSize, PictureStore, decode};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(vec![]);
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// 40 × 20, red on the left, with an EXIF block that holds only this orientation.
fn turned_jpeg(orientation: u8) -> Vec<u8> {
    let picture = RgbImage::from_fn(40, 20, |x, _| if x < 20 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) });
    let mut file = encoded(picture, ImageFormat::Jpeg);
    let tag = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
    file.splice(2..2, [&[0xff, 0xe1, 0, 34], b"Exif\0\0MM\0*\0\0\0\x08".as_slice(), &tag].concat());
    file
}

#[test]
fn a_sideways_photo_is_stored_upright_and_without_its_metadata() {
    let folder = tempfile::tempdir().unwrap();
    let store = PictureStore::for_records(folder.path().into());
    let picture = store.add(&turned_jpeg(6)).unwrap();
    assert_eq!((picture.width, picture.height), (20, 40));
    for size in [PictureSize::Thumbnail, PictureSize::Full] {
        let file = std::fs::read(store.path(&picture.hash, size)).unwrap();
        assert!(!file.windows(4).any(|bytes| bytes == b"Exif"));
        let stored = decode(&file).unwrap();
        assert_eq!(stored.dimensions(), (20, 40));
        assert!(stored.get_pixel(10, 5)[0] > 200, "the left side is now on top");
    }
}

#[test]
fn an_upright_jpeg_keeps_its_pixels_but_not_its_metadata_or_what_is_appended() {
    let folder = tempfile::tempdir().unwrap();
    let store = PictureStore::for_records(folder.path().into());
    let picture = store.add(&[turned_jpeg(1), turned_jpeg(3)].concat()).unwrap();
    let file = std::fs::read(store.path(&picture.hash, PictureSize::Full)).unwrap();
    assert!(!file.windows(4).any(|bytes| bytes == b"Exif"));
    assert_eq!(decode(&file).unwrap(), decode(&turned_jpeg(1)).unwrap());
}

#[test]
fn a_jpeg_cut_off_anywhere_is_refused() {
    let file = turned_jpeg(1);
    assert!((0..file.len()).all(|length| decode(&file[..length]).is_err()));
}

#[test]
fn black_line_art_on_transparency_lands_on_white() {
    let drawing = RgbaImage::from_fn(9, 9, |x, _| Rgba([0, 0, 0, [0, 0, 0, 128, 255, 0, 0, 0, 0][x as usize]]));
    let flat = decode(&encoded(drawing, ImageFormat::Png)).unwrap();
    assert_eq!([0, 3, 4].map(|x| flat.get_pixel(x, 0).0), [[255; 3], [127; 3], [0; 3]]);
}

#[test]
fn a_large_scan_keeps_its_size_and_gets_a_thumbnail() {
    let folder = tempfile::tempdir().unwrap();
    let store = PictureStore::for_records(folder.path().into());
    let picture = store.add(&encoded(RgbImage::new(8000, 600), ImageFormat::Tiff)).unwrap();
    let size = |size| image::image_dimensions(store.path(&picture.hash, size)).unwrap();
    assert_eq!((size(PictureSize::Full), size(PictureSize::Thumbnail)), ((8000, 600), (480, 36)));
}

#[test]
fn only_a_large_picture_is_embedded_from_a_reduced_copy_which_goes_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = PictureStore::for_records(folder.path().into());
    for (size, embedded) in [((2400, 1200), (1024, 512)), ((2000, 1000), (2000, 1000)), ((4000, 100), (4000, 100))] {
        let picture = store.add(&encoded(RgbImage::new(size.0, size.1), ImageFormat::Bmp)).unwrap();
        assert_eq!(image::image_dimensions(store.path_to_embed(&picture.hash)).unwrap(), embedded);
        store.remove(&picture.hash).unwrap();
        assert!(store.take_stock().unwrap().is_empty());
    }
}

#[test]
fn a_file_that_declares_a_vast_size_is_refused_before_it_is_decoded() {
    let mut file = encoded(RgbImage::new(8, 8), ImageFormat::Bmp);
    file[18..26].copy_from_slice(&[60_000_u32.to_le_bytes(); 2].concat());
    assert!(matches!(decode(&file), Err(PictureError::TooManyPixels { width: 60_000, height: 60_000 })));
}

#[test]
fn what_cannot_be_read_is_named() {
    let message = |file: &[u8]| decode(file).unwrap_err().to_string();
    assert!(message(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").contains("HEIC"));
    assert!(message(b"8BPS\0\x01").contains("Photoshop"));
    assert!(message(b"").contains("empty"));
    assert!(message(b"BM number,title,image\n1,Vase,a.jpg").contains("not a JPEG"));
    assert!(message(&encoded(RgbImage::new(64, 64), ImageFormat::Png)[..60]).contains("PNG"));
}

/// Grey blocks in a pattern that the seed decides, seen turned by `angle` and enlarged by `zoom`.
fn mosaic(seed: u8, angle: f32, zoom: f32) -> Landmarks {
    let (sin, cos) = angle.sin_cos();
    Landmarks::of(&RgbImage::from_fn(400, 300, |x, y| {
        let (x, y) = ((x as f32 - 200.0) / zoom, (y as f32 - 150.0) / zoom);
        let block = [cos * x - sin * y, sin * x + cos * y].map(|along| (along / 17.0).floor() as i8 as u8);
        Rgb([blake3::hash(&[seed, block[0], block[1]]).as_bytes()[0]; 3])
    }))
}

#[test]
fn a_tilted_crop_agrees_with_its_picture_and_not_with_one_of_the_same_kind() {
    for (angle, zoom) in [(0.25, 1.3), (-1.6, 0.8)] {
        let photo = mosaic(1, angle, zoom);
        assert!(photo.agreement(&mosaic(1, 0.0, 1.0)) > 30);
        assert!(photo.agreement(&mosaic(2, 0.0, 1.0)) < 12);
    }
    for (width, height) in [(1, 1), (900, 2), (300, 300)] {
        assert_eq!(Landmarks::of(&RgbImage::new(width, height)).agreement(&mosaic(1, 0.0, 1.0)), 0);
    }
}
