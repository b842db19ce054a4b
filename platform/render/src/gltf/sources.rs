//! Finds the bytes of a model's buffers and images.

use std::borrow::Cow;

use data_url::DataUrl;
use gltf::{Document, buffer, image};
use percent_encoding::percent_decode_str;

use super::Files;
use crate::report::{Cause, require};
use crate::resources::Model;

pub struct Sources<'a> {
    files: &'a Files<'a>,
    buffers: Vec<Cow<'a, [u8]>>,
}

impl<'a> Sources<'a> {
    /// `blob` is the binary chunk of a `.glb`.
    pub fn gather(
        document: &Document,
        mut blob: Option<Vec<u8>>,
        files: &'a Files<'a>,
    ) -> Result<Self, Cause> {
        let mut sources = Self { files, buffers: Vec::new() };

        for buffer in document.buffers() {
            let bytes = match buffer.source() {
                buffer::Source::Bin => blob.take().ok_or("its binary chunk is missing")?.into(),
                buffer::Source::Uri(uri) => sources.fetch(uri)?,
            };
            let (index, wanted) = (buffer.index(), buffer.length());

            require!(
                bytes.len() >= wanted,
                "buffer {index} is cut short: it has {} of {wanted} bytes",
                bytes.len()
            );
            sources.buffers.push(bytes);
        }
        document.accessors().try_for_each(|accessor| sources.check(&accessor))?;
        Ok(sources)
    }

    pub fn buffer(&self, buffer: &gltf::Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(|bytes| &**bytes)
    }

    pub fn image(&self, image: &gltf::Image) -> Result<Cow<'_, [u8]>, Cause> {
        match image.source() {
            image::Source::View { view, .. } => self.view(&view).map(Cow::from),
            image::Source::Uri { uri, .. } => self.fetch(uri),
        }
    }

    fn view(&self, view: &buffer::View) -> Result<&[u8], Cause> {
        let bytes =
            self.buffer(&view.buffer()).and_then(|bytes| bytes.get(view.offset()..)?.get(..view.length()));
        bytes.ok_or_else(|| format!("buffer view {} runs past the end of its buffer", view.index()))
    }

    /// The reader takes an accessor that does not fit for one that is absent, and trusts its count.
    fn check(&self, accessor: &gltf::Accessor) -> Result<(), Cause> {
        let (index, count, most) = (accessor.index(), accessor.count(), Model::MOST_TRIANGLES * 3);
        require!((1..=most).contains(&count), "accessor {index} must have 1 to {most} elements");

        if let Some(view) = accessor.view() {
            let length = view.stride().unwrap_or(accessor.size()) * (count - 1) + accessor.size();
            let fits = accessor.offset().saturating_add(length) <= self.view(&view)?.len();
            require!(fits, "accessor {index} runs past the end of its buffer view");
        }
        Ok(())
    }

    fn fetch(&self, uri: &str) -> Result<Cow<'a, [u8]>, Cause> {
        if let Ok(url) = DataUrl::process(uri) {
            return Ok(url
                .decode_to_vec()
                .map_err(|error| format!("embedded data is damaged ({error})"))?
                .0
                .into());
        }
        let name = file_name(uri);
        let file = self.files.iter().find(|(given, _)| *given == name);

        Ok(file.ok_or_else(|| format!("it names the file {name:?}, which is missing"))?.1.into())
    }
}

pub fn named_files(document: &Document) -> Vec<String> {
    let buffers = document.buffers().filter_map(|buffer| match buffer.source() {
        buffer::Source::Uri(uri) => Some(uri),
        buffer::Source::Bin => None,
    });
    let images = document.images().filter_map(|image| match image.source() {
        image::Source::Uri { uri, .. } => Some(uri),
        image::Source::View { .. } => None,
    });
    buffers.chain(images).filter(|uri| DataUrl::process(uri).is_err()).map(file_name).collect()
}

fn file_name(uri: &str) -> String {
    percent_decode_str(uri).decode_utf8_lossy().into_owned()
}
