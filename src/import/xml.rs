//! The walk over an office document's XML.

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::FileProblem;
use super::prose::MAX_DEPTH;

/// Names are local: without their namespace prefix.
pub(super) enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Visits every node outside the elements named in `skipped`. Those are opened, but not entered or closed.
pub(super) fn walk(xml: &str, skipped: &[&str], mut visit: impl FnMut(Node)) -> Result<(), FileProblem> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    let mut skipping_below = None;
    loop {
        match reader.read_event().map_err(|_| FileProblem::Damaged)? {
            Event::Start(_) if depth == MAX_DEPTH => return Err(FileProblem::TooDeep),
            Event::Start(element) => {
                if skipping_below.is_none() {
                    let name = element.local_name().into_inner();
                    visit(Node::Open(name, &element));
                    skipping_below = skipped.contains(&name).then_some(depth);
                }
                depth += 1;
            }
            Event::End(element) => {
                depth -= 1;
                if skipping_below.is_none() {
                    visit(Node::Close(element.local_name().into_inner()));
                }
                skipping_below.take_if(|level| *level == depth);
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(FileProblem::Damaged),
            _ if skipping_below.is_some() => {}
            Event::Text(text) => visit(Node::Text(&text.into_inner())),
            Event::CData(text) => visit(Node::Text(&text.into_inner())),
            Event::GeneralRef(reference) => match reference.resolve_char_ref() {
                Ok(Some(c)) => visit(Node::Text(c.encode_utf8(&mut [0; 4]))),
                _ => visit(Node::Text(resolve_xml_entity(&reference.into_inner()).unwrap_or_default())),
            },
            _ => {}
        }
    }
}

/// The value of the attribute with this local name, or nothing.
pub(super) fn attribute(element: &BytesStart, name: &str) -> String {
    let mut attributes = element.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name);
    found.map(|attribute| attribute.value.into_owned()).unwrap_or_default()
}
