class Particle {
  constructor(x) {
    this.x = x;
    this.speed = x % 5;
  }
  step() {
    this.x += this.speed;
    if (this.x > 1000 || this.x < 0) this.speed = -this.speed;
  }
}
const particles = Array.from({ length: 1000 }, (_, x) => new Particle(x));
for (let step = 0; step < 2e4; step++) for (const particle of particles) particle.step();
console.log(particles[333].x);
