import ipywidgets as widgets
import numpy as np
import pytest

from estimand.explore import Curve, Explorer, Panel, Scene, pack


def trace(seed, height=1.0):
    y = height * np.random.default_rng(seed).random(500)
    panel = Panel([Curve(np.arange(500), y)], xlabel="x", ylabel="y", xlim=(0, 500), ylim=(0, 1))
    return Scene([panel], f"Seed {seed}, height {height}.")


def seeds(most):
    return widgets.IntSlider(0, max=most, description="Seed")


def test_a_heavy_explorer_is_refused_with_advice_that_works():
    with pytest.raises(ValueError, match=r"weighs \d+ kB .* limit is 300 kB.*stops="):
        pack(Explorer(trace, seed=seeds(400)))
    assert len(pack(Explorer(trace, seed=seeds(400), stops={"seed": range(0, 400, 10)}))) < 300_000


def test_too_many_frames_are_refused_before_any_is_drawn():
    height = widgets.FloatSlider(1, max=1, step=0.001, description="Height")
    with pytest.raises(ValueError, match="the limit is 20,000"):
        pack(Explorer(trace, seed=seeds(400), height=height))


def test_a_failing_position_is_named():
    height = widgets.Dropdown(options=[1.0, np.nan], description="Height")
    with pytest.raises(ValueError, match=r"fails at .*nan.*NaN coordinate"):
        pack(Explorer(trace, seed=seeds(1), height=height))


def test_controls_can_be_linked_and_take_any_value():
    height = widgets.FloatSlider(1, max=1, step=0.1, description="Height")
    explorer, box = Explorer(trace, seed=seeds(9), height=height), widgets.FloatText(1)
    widgets.link((box, "value"), (explorer.controls["height"], "value"))
    box.value = 0.123
    assert repr(explorer) == "Explorer: Seed 0, height 0.123."


def test_a_viewer_without_widgets_gets_a_picture():
    bundle, _ = Explorer(trace, seed=seeds(9))._repr_mimebundle_()
    assert bundle["image/png"].startswith(b"\x89PNG")
