import click


@click.command(
    add_help_option=False,
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)
@click.argument("args", nargs=-1, type=click.UNPROCESSED)
def manage(args: tuple[str, ...]) -> None:
    """Run a management command, such as create_token or retrain."""
    from simplifier.site import launch  # Django would slow every other command's start.

    launch.manage(args)
