use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use muster_rules::{GameId, Lang};
use std::sync::LazyLock;

type Bundle = FluentBundle<FluentResource>;

static EN: LazyLock<Bundle> =
    LazyLock::new(|| load(Lang::En, include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static FR: LazyLock<Bundle> =
    LazyLock::new(|| load(Lang::Fr, include_str!(concat!(env!("OUT_DIR"), "/fr.ftl"))));

/// A test proves that the files parse and that no key is there twice.
fn load(lang: Lang, source: &str) -> Bundle {
    let guest = GameId::guest().map_or("", |guest| guest.messages[lang as usize]);
    let resource =
        FluentResource::try_new([source, guest].join("\n")).unwrap_or_else(|(parsed, _)| parsed);
    let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
    // Isolation marks would end up in PDFs and JSON.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}

pub fn format(
    lang: Lang,
    key: &str,
    attribute: Option<&str>,
    args: Option<&FluentArgs>,
) -> Option<String> {
    let bundle = match lang {
        Lang::En => &EN,
        Lang::Fr => &FR,
    };
    let message = bundle.get_message(key)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, args, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key} in {lang:?}: {errors:?}");
    Some(text)
}
