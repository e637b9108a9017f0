//! A PDF file: its pages, fonts, bookmarks and description.

use pdf_writer::types::NumberingStyle;
use pdf_writer::writers::{PageLabel, Resources};
use pdf_writer::{Name, Rect, Ref, TextStr};

use super::embed::Subset;
use super::layout::Frame;
use super::objects::Objects;
use super::pen::{Pen, font_name};
use super::typeset::{Typesetter, one_line};
use super::{Book, BookError};

pub(super) struct File<'a> {
    book: &'a Book,
    types: &'a Typesetter<'a>,
    out: Objects,
    /// One for each typeface.
    subsets: Vec<Subset>,
    tree: Ref,
    resources: Ref,
    pages: Vec<Ref>,
    /// Names, each with the index of its page.
    bookmarks: Vec<(String, usize)>,
}

impl<'a> File<'a> {
    pub(super) fn new(book: &'a Book, types: &'a Typesetter<'a>) -> Self {
        let mut out = Objects::new();
        let (tree, resources) = (out.id(), out.id());
        let subsets = types.faces.iter().map(|_| Subset::default()).collect();
        Self {
            book,
            types,
            out,
            subsets,
            tree,
            resources,
            pages: Vec::new(),
            bookmarks: Vec::new(),
        }
    }

    /// Marks the page that comes next.
    pub(super) fn bookmark(&mut self, name: String) {
        self.bookmarks.push((name, self.pages.len()));
    }

    /// Adds a page. `draw` gets a pen whose origin is the top left corner inside the margins, and
    /// the page's number.
    pub(super) fn page(&mut self, draw: impl FnOnce(&mut Pen, u64)) -> Result<(), BookError> {
        let number = self.book.page_number(self.pages.len());
        let (width, height) = (self.book.paper.width.points(), self.book.paper.height.points());
        let (left, top) = Frame::origin(self.book, number);
        let mut pen = Pen::new(self.types, &mut self.subsets, (left, height - top));
        draw(&mut pen, number);
        self.types.check()?;
        let (contents, id) = (self.out.stream(&pen.finish(), None), self.out.id());
        let size = Rect::new(0.0, 0.0, width, height);
        (self.out.pdf.page(id).parent(self.tree).media_box(size).trim_box(size).contents(contents))
            .pair(Name(b"Resources"), self.resources);
        self.pages.push(id);
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, BookError> {
        let mut fonts = Vec::new();
        for (face, (typeface, subset)) in self.types.faces.iter().zip(&self.subsets).enumerate() {
            let ids = subset.write(typeface, &mut self.out)?;
            fonts.extend((0..).zip(ids).map(|(font, id)| (font_name(face, font), id)));
        }
        let outline = self.write_bookmarks();
        let ([catalog, labels, about], book) = ([(); 3].map(|()| self.out.id()), self.book);
        let mut pdf = self.out.pdf;
        let fonts = fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        pdf.indirect(self.resources).start::<Resources>().fonts().pairs(fonts);
        pdf.pages(self.tree).count(self.pages.len() as i32).kids(self.pages);
        let first = book.first_page.get().try_into().unwrap_or(i32::MAX);
        pdf.indirect(labels).start::<PageLabel>().style(NumberingStyle::Arabic).offset(first);
        (pdf.catalog(catalog).pages(self.tree).outlines(outline).lang(TextStr(book.language.id())))
            .page_labels()
            .nums()
            .insert(0, labels);
        let (title, author) = (one_line(&book.title), book.author.as_deref().map(one_line));
        (pdf.document_info(about).title(TextStr(&title)).creator(TextStr("shudu")))
            .pairs(author.as_deref().map(|author| (Name(b"Author"), TextStr(author))));
        Ok(pdf.finish())
    }

    fn write_bookmarks(&mut self) -> Ref {
        let root = self.out.id();
        let ids: Vec<_> = self.bookmarks.iter().map(|_| self.out.id()).collect();
        for (index, (name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.out.pdf.outline_item(ids[index]);
            item.title(TextStr(name)).parent(root).dest().page(self.pages[*page]).fit();
            item.pairs(ids[..index].last().map(|&before| (Name(b"Prev"), before)));
            item.pairs(ids.get(index + 1).map(|&after| (Name(b"Next"), after)));
        }
        self.out.pdf.outline(root).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
        root
    }
}
