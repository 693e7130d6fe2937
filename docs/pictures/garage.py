"""The garage, with a weapon selected and a second car on the sheet."""

import camera

from app.garage.car_gallery import editor
from core.car.catalogue import Role
from core.files import folders

if __name__ == "__main__":
    with camera.window() as window:
        window.push(garage := editor(window, folders.shipped("cars") / "red-menace.yaml"))
        garage.hint.hide()
        workshop = garage.workshop
        workshop.select([part.name for part in workshop.design.parts].index("brakes"))
        workshop.remove()  # with a die to spend, the parts are not dimmed
        workshop.select([part.role for part in workshop.design.parts].index(Role.RANGED))
        rivals = garage.sheet.rivals
        rivals.showPopup()
        rivals.hidePopup()
        rivals.setCurrentText("Firecracker")
        camera.shoot(window, "garage")
