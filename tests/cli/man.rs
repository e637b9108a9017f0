use crate::support::shudu;

#[test]
fn the_man_page_has_every_command_and_option_of_the_help() {
    let page = shudu(&["man"], "").exits(0).stdout.replace(r"\-", "-");
    let help = shudu(&["--help"], "").exits(0);
    let listed = help.lines().into_iter().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"solve"));
    for command in commands.into_iter().filter(|name| !["help", ""].contains(name)) {
        let heading = format!("\"SHUDU {}\"", command.to_uppercase());
        let section = page.split("\n.SH ").find(|it| it.starts_with(&heading)).expect(&heading);
        assert!(section.contains(&format!("shudu {command}")), "no example of {command}");
        for line in shudu(&[command, "--help"], "").exits(0).lines() {
            let option = line.split_whitespace().next().filter(|word| word.starts_with("--"));
            assert!(option.is_none_or(|option| section.contains(option)), "{command}: {line}");
        }
    }
}
