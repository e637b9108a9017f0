//! The numbered objects of a PDF file.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Name, Pdf, Ref};

pub(super) struct Objects {
    pub(super) pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub(super) fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    /// A number for an object that is still to be written.
    pub(super) fn id(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes `data`, compressed.
    pub(super) fn stream(&mut self, data: &[u8], subtype: Option<Name>) -> Ref {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = packer.write_all(data).and_then(|()| packer.finish());
        let (id, packed) = (self.id(), packed.expect("writing to memory does not fail"));
        let mut stream = self.pdf.stream(id, &packed);
        stream.filter(Filter::FlateDecode).pairs(subtype.map(|name| (Name(b"Subtype"), name)));
        id
    }
}
