# Untried: no Docker engine has built this. It installs the tarball, as `npm run test:installation` does.

FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN mkdir /package && npm pack --pack-destination /package

FROM node:20-bookworm-slim
WORKDIR /app
RUN --mount=from=build,source=/package,target=/package \
    npm install --omit=dev --ignore-scripts --no-audit --no-fund /package/kitaroo-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data

ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=2m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["kitaroo"]
CMD ["start"]
