// The studio's camera looks straight down, with the world's +X to the right and its +Z toward the bottom.
export const SIDE = 200;
export const PIXELS_PER_UNIT = 10;
export const EYE_HEIGHT = 100;
export const FOV = (360 / Math.PI) * Math.atan(SIDE / PIXELS_PER_UNIT / 2 / EYE_HEIGHT);
