import click


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on.")
def serve(host: str, port: int) -> None:
    """Run the editor: the web server and its workers.

    The first start downloads the encoder and prints a link that creates the admin account.
    """
    from simplifier.site import launch  # Django would slow every other command's start.

    launch.serve(host, port)
