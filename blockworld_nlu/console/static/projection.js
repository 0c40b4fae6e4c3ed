// Between the world's metres and the drawing, which is the speaker's view from above and in front.

export const BLOCK = 100;

export class Projection {
  constructor(world, flat) {
    const { x, y, z = 0 } = world.table;
    this.size = world.block_size;
    this.floor = z;
    this.centre = [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2];
    this.yaw = world.speaker_yaw ?? 0;
    // How long a block's depth and its height are drawn.
    [this.depth, this.rise] = flat ? [BLOCK, 0.1 * BLOCK] : [0.8 * BLOCK, 0.46 * BLOCK];
    this.key = JSON.stringify([world.table, this.size, this.yaw, flat]);
  }

  toScreen([x, y, z = this.floor]) {
    const [dx, dy] = [(x - this.centre[0]) / this.size, (y - this.centre[1]) / this.size];
    const [cos, sin] = [Math.cos(this.yaw), Math.sin(this.yaw)];
    const up = (z - this.floor) / this.size;
    return [BLOCK * (dx * sin - dy * cos), -this.depth * (dx * cos + dy * sin) - this.rise * up];
  }

  /** The point at the height `z` that is drawn there. */
  toWorld([across, down], z) {
    const away = (-down - (this.rise * (z - this.floor)) / this.size) / this.depth;
    return this.shifted(this.centre, (across / BLOCK) * this.size, away * this.size);
  }

  /** So many metres to the speaker's right, and away. */
  shifted([x, y], right, away) {
    const [cos, sin] = [Math.cos(this.yaw), Math.sin(this.yaw)];
    return [x + right * sin + away * cos, y - right * cos + away * sin];
  }

  /** The centre of a block's top face. */
  topOf([x, y, z]) {
    return this.toScreen([x, y, z + this.size / 2]);
  }

  /** 1 for a block on the table. */
  levelOf(position) {
    return Math.round((position[2] - this.floor) / this.size + 0.5);
  }

  /** The corners of a block's top face around its centre, anticlockwise. */
  square(yaw = 0, scale = 1) {
    return [0, 1, 2, 3].map((corner) => {
      const angle = yaw - this.yaw + (corner + 0.5) * (Math.PI / 2);
      const radius = scale * Math.SQRT1_2;
      return [radius * BLOCK * Math.cos(angle), -radius * this.depth * Math.sin(angle)];
    });
  }

  outline({ x, y }) {
    return [
      [x[0], y[0]],
      [x[1], y[0]],
      [x[1], y[1]],
      [x[0], y[1]],
    ].map((p) => this.toScreen(p));
  }
}

export const points = (list) => list.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

export const translate = ([x, y]) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
